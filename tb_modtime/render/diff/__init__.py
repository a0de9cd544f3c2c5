"""A diff in words and as tables."""
