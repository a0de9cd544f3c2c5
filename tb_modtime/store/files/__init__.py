"""The kinds of file that we read and write: their names, summaries, and the cache's entries."""
