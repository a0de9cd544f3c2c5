"""Turns a `StoredRecording` into its summary, its events or its job."""
