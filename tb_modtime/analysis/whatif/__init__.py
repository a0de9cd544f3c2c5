"""What a step would take if some of its work were faster."""
