"""Memory on one device: by module, over time, at one moment, and by operator."""
