"""Whose each instant is: module calls, their backward nodes, ranges and functions."""
