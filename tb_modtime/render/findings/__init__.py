"""Findings in words: their catalogue, their sentences and their JSON."""
