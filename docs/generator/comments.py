"""Reads a class's docstring and the comments on its fields from the source."""

import ast
import inspect
import io
import sys
import tokenize
from functools import cache
from typing import NamedTuple


class Described(NamedTuple):
    docstring: str | None
    comment_by_field: dict[str, str]


def described(kind: type) -> Described:
    """With the fields that it inherits. A field's comment is on its line, or directly above it."""
    comments: dict[str, str] = {}
    for base in reversed(kind.__mro__):
        if base.__module__.startswith("tb_modtime."):
            comments |= _classes_of(base.__module__)[base.__name__].comment_by_field
    return Described(_classes_of(kind.__module__)[kind.__name__].docstring, comments)


@cache
def _classes_of(module: str) -> dict[str, Described]:
    source = inspect.getsource(sys.modules[module])
    comments = {
        token.start[0]: token
        for token in tokenize.generate_tokens(io.StringIO(source).readline)
        if token.type == tokenize.COMMENT
    }

    def comment_on(field: ast.AnnAssign) -> str:
        first = field.lineno
        while (above := comments.get(first - 1)) and above.line.lstrip().startswith("#"):
            first -= 1
        lines = range(first, (field.end_lineno or field.lineno) + 1)
        return " ".join(comments[line].string.lstrip("# ") for line in lines if line in comments)

    def describe(kind: ast.ClassDef) -> Described:
        fields = [node for node in kind.body if isinstance(node, ast.AnnAssign)]
        by_field = {ast.unparse(field.target): comment_on(field) for field in fields}
        return Described(ast.get_docstring(kind), by_field)

    nodes = ast.parse(source).body
    return {node.name: describe(node) for node in nodes if isinstance(node, ast.ClassDef)}
