"""The `modtime` command."""
