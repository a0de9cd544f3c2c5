"""Takes the recording's own cost off its times."""
