"""What one rank adds to the graph of its job."""
