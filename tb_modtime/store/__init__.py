"""Log directories, summary files and the cache of opened recordings."""
