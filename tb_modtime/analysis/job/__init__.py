"""The ranks of one job side by side, and the one that holds the others up."""
