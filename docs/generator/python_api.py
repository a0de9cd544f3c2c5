"""The names that `tb_modtime` exports, from their signatures and docstrings."""

import inspect
from collections.abc import Callable, Iterator

import tb_modtime

from .markdown import code_list, paragraphs


def page() -> Iterator[str]:
    exported = {name: getattr(tb_modtime, name) for name in tb_modtime.__all__}
    yield "# Python"
    yield f"`tb_modtime` exports {code_list(exported)}."
    for name, value in exported.items():
        if inspect.isfunction(value):
            yield f"## `{name}`"
            yield from _function(name, value)
    classes = {name: value for name, value in exported.items() if inspect.isclass(value)}
    for name in sorted(classes, key=lambda name: len(classes[name].__mro__)):  # bases first
        yield from _class(name, classes[name])


def _class(name: str, kind: type) -> Iterator[str]:
    yield f"## `{name}`"
    yield from paragraphs(inspect.getdoc(kind))
    if (base := kind.__bases__[0]) is not object:
        yield f"It is a subclass of `{base.__name__}`."
    for member_name, member in vars(kind).items():
        if member_name.startswith("_"):
            continue
        yield f"### `{name}.{member_name}`"
        if inspect.isfunction(member):
            yield from _function(member_name, member)
        else:
            yield from paragraphs(inspect.getdoc(member))


def _function(name: str, function: Callable[..., object]) -> Iterator[str]:
    """Annotations are left out, because each version of Python prints them differently."""
    parameters = [
        parameter.replace(annotation=inspect.Parameter.empty)
        for parameter in inspect.signature(function).parameters.values()
        if parameter.name != "self"
    ]
    yield f"`{name}{inspect.Signature(parameters)}`"
    yield from paragraphs(inspect.getdoc(function))
