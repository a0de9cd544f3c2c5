"""Collects decoded events in growing arrays, with as little work for each as possible.

Nothing here imports numpy, which would double the time that a helping process takes to start.
"""
