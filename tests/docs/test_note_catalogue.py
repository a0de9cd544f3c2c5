"""The catalogue declares exactly the notes that the source makes."""

import ast

from tb_modtime.notes.catalogue import TOPICS

from support.files import CHECKOUT


def codes_made_in(source):
    """The first arguments of `Note`, and of the module's helpers that take a `code` first."""
    nodes = list(ast.walk(ast.parse(source)))
    makers = {"Note"} | {
        node.name
        for node in nodes
        if isinstance(node, ast.FunctionDef) and [arg.arg for arg in node.args.args[:1]] == ["code"]
    }
    return {
        node.args[0].value
        for node in nodes
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", None) in makers
        and isinstance(node.args[0], ast.Constant)
    }


def test_each_code_is_declared_once_and_made_somewhere():
    sources = (path.read_text(encoding="utf-8") for path in CHECKOUT.glob("tb_modtime/**/*.py"))
    made = {code for source in sources if "Note(" in source for code in codes_made_in(source)}
    assert sorted(kind.code for kinds in TOPICS.values() for kind in kinds) == sorted(made)
