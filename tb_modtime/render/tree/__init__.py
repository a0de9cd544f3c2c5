"""The tree and its flat lists as text and CSV."""
