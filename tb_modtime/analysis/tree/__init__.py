"""The module tree: its figures, and the rules by which every surface arranges it."""
