"""Remembers all that a measured function can reach, and puts it back afterwards.

`reach` says what leads from one object to the next, and `places` reads and writes those links.
`tensors` saves tensors, whose bytes wait in the `store`. `snapshot` decides what goes back.

Saving a tensor only when it is first written would copy less. But that needs a dispatch mode, which
cannot be on in a recorded step, turns torch.compile off, and sees no custom kernel.
"""
