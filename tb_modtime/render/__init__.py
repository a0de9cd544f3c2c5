"""Results as text and CSV, shared by the command and the Python interface."""
