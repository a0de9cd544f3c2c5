"""Single calls: their tree, and the source line, FLOPs and memory of each."""
