"""The tables of memory: by module, at one moment, and by operator."""
