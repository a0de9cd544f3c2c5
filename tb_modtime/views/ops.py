"""Declares the table of operators."""

from tb_modtime.analysis.calls.operators import operators
from tb_modtime.options.calls import OperatorOptions
from tb_modtime.render.calls.operators import OPERATOR_TABLE, operators_text
from tb_modtime.views.view import Command, View

OPS = View(
    name="ops",
    command=Command("calls and times of operators, as in torch's key_averages().table()"),
    options=OperatorOptions,
    compute=operators,
    table=OPERATOR_TABLE,
    text=operators_text,
    report="for_each_row",
)
