"""Remembers all that a measured function can reach, and puts it back afterwards.

The `search` follows references. `reach` says where they lead, and `places` reads and writes them.
It finds `holders`, which know whether they go back, and `tensors`, whose bytes wait in the `store`.

Saving a tensor only when it is first written would copy less. But that needs a dispatch mode, which
cannot be on in a recorded step, turns torch.compile off, and sees no custom kernel.
"""
