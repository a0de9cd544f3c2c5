"""Finds recordings, and chooses among them. It may look into a summary, but decodes no trace."""
