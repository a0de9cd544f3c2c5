"""The ranks of a job in words and as a table."""
