"""Learns what the allocator's events do not say. It changes no tensor, and keeps none alive."""
