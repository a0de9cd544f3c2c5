"""Writes the summaries of traces, and uploads new recordings."""
