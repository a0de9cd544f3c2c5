"""Declares the list of single calls."""

from tb_modtime.analysis.calls.listing import CallRow, call_list
from tb_modtime.options.calls import CallOptions
from tb_modtime.render.calls.listing import CALL_TABLE, calls_text
from tb_modtime.render.formats.sheet import sheet_of
from tb_modtime.views.view import Command, View

CALLS = View(
    name="calls",
    command=Command("every call in the order they began", "Calls are indented below their caller."),
    options=CallOptions,
    compute=call_list,
    table=CALL_TABLE,
    text=calls_text,
    csv=lambda result: sheet_of(CallRow, result.calls),
    printed_rows=100,
    page_rows=200,
    idle_steps="everywhere",
)
