"""Measures what recording costs on this machine."""
