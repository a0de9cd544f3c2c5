"""Each block of memory: who made it, how long it lives, and what it is for."""
