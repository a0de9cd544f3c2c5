"""The tables of operators, kernels and single calls."""
