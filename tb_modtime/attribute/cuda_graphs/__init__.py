"""Gives the kernels of a graph replay to the modules that launched them during its capture."""
