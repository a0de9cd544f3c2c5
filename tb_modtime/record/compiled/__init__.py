"""Marks the layers inside torch.compile, where modules are no longer called.

`origins` learns which module each graph node came from, `operations` finds the nodes of each
kernel, and `inductor` writes profiler ranges with their origins into the generated code.
`anchors` tells apart the modules that share such code.

Kernels, fusion, graphs and results stay the same. The origins are part of the compile cache's key,
so the first run with the marks generates its Python code again.
"""
