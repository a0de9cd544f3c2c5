"""Declares the flame graph."""

from tb_modtime.analysis.flame import flame
from tb_modtime.options.flame import FlameOptions
from tb_modtime.views.view import View

FLAME = View(name="flame", options=FlameOptions, compute=flame, is_corrected=True)
