"""How fast work could be: its least time on the device, from its FLOPs and its bytes."""
