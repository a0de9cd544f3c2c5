"""Finds the modules in the handler's `model` argument, and names them as roots of the tree."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from types import GetSetDescriptorType, MemberDescriptorType, ModuleType
from typing import Any

from torch import nn

from tb_modtime.record import inspection
from tb_modtime.record.living import living


def named_roots(model: object) -> dict[str, nn.Module]:
    """Returns the modules by the names they get in the tree, or raises `TypeError` if it has none.

    `model` is a module, or something that holds modules, directly or one level further down.
    """
    if model is None or (isinstance(model, Mapping) and not model):
        return {}
    if isinstance(model, nn.Module):
        return {_class_name(model): model}
    members = list(model.items() if isinstance(model, Mapping) else members_of(model))
    direct = [(str(key), member) for key, member in members if is_module(member)]
    nested = [
        (f"{key}.{inner_key}", inner)
        for key, member in members
        if not is_module(member)
        for inner_key, inner in members_of(member)
        if is_module(inner)
    ]
    # A dict's own modules are the user's choice of roots, even if one lies inside another.
    chosen = direct if isinstance(model, Mapping) else []
    found = [*direct, *nested]
    if not found:
        raise TypeError(_no_module_message(model))

    taken = {id(inspection.unwrap(module)) for _, module in chosen}
    for _, module in found:
        top = inspection.unwrap(module)
        taken.update(id(part) for part in top.modules() if part is not top)
    roots = {name or _class_name(module): module for name, module in chosen}
    for name, module in found:
        if (identity := id(inspection.unwrap(module))) not in taken:
            taken.add(identity)
            roots.setdefault(name, module)
    return roots


def holders_of(called: list[nn.Module]) -> list[nn.Module]:
    """Returns the living modules that hold several of these, the largest first.

    Such a module keeps its parts together in the tree, though it is never called itself.
    """
    wanted = set(map(id, called))
    if len(wanted) < 2:
        return []
    modules = [each for each in living(nn.Module) if "_modules" in vars(each)]
    children = {id(child) for module in modules for _, child in module._modules.items()}
    parts = [
        (set(map(id, nn.Module.modules(module))), module)
        for module in modules
        if id(module) not in children
    ]
    parts.sort(key=lambda pair: -len(pair[0]))
    return [module for inside, module in parts if len(inside & wanted) > 1]


def members_of(holder: Any) -> Iterator[tuple[object, Any]]:
    """Yields what a dict, list, tuple or object stores, with its key. It runs no property."""
    kind = type(holder)
    if issubclass(kind, dict):
        yield from dict.items(holder)
    elif issubclass(kind, tuple) and hasattr(kind, "_fields"):
        yield from zip(kind._fields, tuple.__iter__(holder), strict=False)
    elif kind in (list, tuple):
        yield from enumerate(holder)
    elif not issubclass(kind, type | ModuleType):
        yield from _attributes(holder)


def _attributes(holder: object) -> Iterator[tuple[str, Any]]:
    """Yields the attributes in an object's `__dict__` and in its slots."""
    bases = type(holder).__mro__
    getter = next((vars(base)["__dict__"] for base in bases if "__dict__" in vars(base)), None)
    if type(getter) in (GetSetDescriptorType, MemberDescriptorType):  # a proxy has a property
        with suppress(AttributeError):
            yield from object.__getattribute__(holder, "__dict__").items()
    for base in bases:
        if "__slots__" in vars(base):
            for name, slot in vars(base).items():
                if type(slot) is MemberDescriptorType:
                    with suppress(AttributeError):  # the slot is empty
                        yield name, slot.__get__(holder)


def is_module(value: object) -> bool:
    return issubclass(type(value), nn.Module)  # isinstance would wake up a lazy proxy


def _class_name(module: nn.Module) -> str:
    return inspection.class_name(inspection.unwrap(module))


def _no_module_message(model: object) -> str:
    message = (
        "model must be a module, or an object or dict that holds modules, but no module is "
        f"stored in this {type(model).__name__}"
    )
    if isinstance(model, Mapping):
        key, value = next(iter(model.items()))
        return f"{message}: it maps {key!r} to {type(value).__name__}"
    return message
