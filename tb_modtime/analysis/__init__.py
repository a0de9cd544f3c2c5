"""One pure function and one result type per view."""
