"""Single calls: their tree, and the source line, counts and memory of each."""
