"""A ledger in words, and as the JSON, text and CSV have it."""
