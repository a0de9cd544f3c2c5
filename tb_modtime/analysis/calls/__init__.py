"""Single calls, and their sums by operator and by kernel."""
