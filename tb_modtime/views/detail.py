"""Declares the detail of a row."""

from tb_modtime.analysis.detail import detail
from tb_modtime.options.common import SelectionOptions
from tb_modtime.views.view import View

DETAIL = View(
    name="detail",
    options=SelectionOptions,
    compute=detail,
    is_corrected=True,
    report="for_each_row",
)
