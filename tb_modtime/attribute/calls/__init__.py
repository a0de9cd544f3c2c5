"""Single calls: their tree, and the source line and counts of each."""
