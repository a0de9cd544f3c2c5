"""Answers questions about recordings with typed results. The sentences are in `render`."""
