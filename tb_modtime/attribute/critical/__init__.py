"""What each step waited for: the dependencies, and the critical path through them."""
