"""Declares the table of kernels."""

from tb_modtime.analysis.calls.kernels import kernels
from tb_modtime.options.calls import KernelOptions
from tb_modtime.render.calls.kernels import KERNEL_TABLE, kernels_text
from tb_modtime.views.view import Command, View

KERNELS = View(
    name="kernels",
    command=Command("kernels, with the operators and modules that launched them"),
    options=KernelOptions,
    compute=kernels,
    table=KERNEL_TABLE,
    text=kernels_text,
)
