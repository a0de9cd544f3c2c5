"""Says what a function or an object leads to, and where the search ends."""

import dis
import functools
import random
import sys
import sysconfig
import threading
import traceback
from argparse import Namespace
from collections import UserDict, UserList
from collections.abc import Callable, Iterator
from contextlib import suppress
from types import (
    BuiltinMethodType,
    CodeType,
    FunctionType,
    MethodType,
    ModuleType,
    SimpleNamespace,
)
from typing import Any

import numpy as np
import torch
from torch import nn
from torch.optim import Optimizer
from torch.optim.lr_scheduler import LRScheduler
from torch.utils.data import DataLoader, Dataset, Sampler

from tb_modtime.record import inspection
from tb_modtime.record.automatic.snapshot import places
from tb_modtime.record.automatic.snapshot.places import PythonPlace

TRAINING_STATE = (Optimizer, LRScheduler, torch.amp.GradScaler)
CODE = (
    *(FunctionType, MethodType, BuiltinMethodType, functools.partial),
    *(staticmethod, classmethod, property, type),
)

_PLAIN_HOLDERS = (
    SimpleNamespace,
    Namespace,
    UserDict,
    UserList,
    torch.distributions.Distribution,
    torch.quasirandom.SobolEngine,
)
_SEALED_PACKAGES = {*sys.stdlib_module_names, "torch", "numpy", "tb_modtime"}
_STANDARD_LIBRARY = sysconfig.get_path("stdlib")


def is_open(kind: type) -> bool:
    """Whether to look into its instances.

    Files, threads, process groups and the like have a state outside Python, with which their
    attributes have to agree. So has an iterator. A data set is large, and is only read.
    """
    if issubclass(kind, (nn.Module, *TRAINING_STATE, *_PLAIN_HOLDERS)) or _is_hooks_state(kind):
        return True
    if issubclass(kind, Dataset | DataLoader | Sampler) or hasattr(kind, "__next__"):
        return False
    return str(kind.__module__).partition(".")[0] not in _SEALED_PACKAGES


def keeps_training_state(kind: type) -> bool:
    """As an optimizer does, or a library's average of weights. All of its attributes count."""
    return (hasattr(kind, "state_dict") and not issubclass(kind, nn.Module)) or _is_hooks_state(
        kind
    )


def is_the_users(code: object) -> bool:
    """Whether this class or function belongs to no installed library."""
    if isinstance(code, FunctionType):
        return _is_the_users(sys.modules.get(code.__globals__.get("__name__", "")))
    if isinstance(code, type):
        return code in _PLAIN_HOLDERS or _is_the_users(sys.modules.get(code.__module__))
    return False


def used_by_other_threads() -> set[object]:
    """The ids of what their running functions name, and the keys of the global variables."""
    used: set[object] = set()
    stacks = sys._current_frames()
    del stacks[threading.get_ident()]
    for innermost in stacks.values():
        for frame, _ in traceback.walk_stack(innermost):
            names = frame.f_globals.keys() & frame.f_code.co_names
            used.update((id(frame.f_globals), name) for name in names)
            used.update(map(id, [*frame.f_locals.values(), *map(frame.f_globals.get, names)]))
    return used


def as_tensor(array: Any) -> torch.Tensor | None:
    """A numpy array's memory, unless that belongs to a file or to another library."""
    whole = array.base if type(array.base) is np.ndarray else array
    if array.flags.writeable and whole.flags.owndata:
        with suppress(TypeError, ValueError):  # torch has no such type or layout
            return torch.from_numpy(array)
    return None


def _is_hooks_state(kind: type) -> bool:
    """Of DDP's hooks that compress gradients, such as PowerSGD."""
    return str(kind.__module__).startswith("torch.distributed.algorithms.ddp_comm_hooks")


def places_of(owner: Any) -> tuple[list[PythonPlace], list[object]]:
    """Of a container or an open object. Also what it leads to in ways that are not put back."""
    if issubclass(type(owner), places.CONTAINERS):
        attributes = places.attributes_of(owner) if is_open(type(owner)) else []
        return [places.contents_of(owner), *attributes], []
    if not issubclass(type(owner), nn.Module):
        return places.attributes_of(owner), [type(owner)]
    members = [
        value
        for kept in ("_modules", "_parameters", "_buffers")
        for _, value in vars(owner).get(kept, {}).items()
    ]
    if isinstance(owner, torch.jit.ScriptModule):  # its attributes live in C++
        concrete_type = getattr(owner, "_concrete_type", None)
        names = {"training", *(name for name, _ in owner._buffers.items())}
        names.update(concrete_type.get_attributes() if concrete_type else ())
        return [places.attribute(owner, name) for name in names], members
    # DDP and FSDP keep books of their own, and a lazy module sets itself up for good.
    is_managed = any(hasattr(each, "device_mesh") or nn.parameter.is_lazy(each) for each in members)
    if is_managed or inspection.unwrap(owner) is not owner:
        mode, hooks = places.variable(vars(owner), "training"), vars(owner).get("_comm_hooks", ())
        return [places.contents_of(owner._buffers), mode], [*members, *hooks, type(owner)]
    return places.attributes_of(owner), [type(owner)]


def named_by(code: Any) -> Iterator[tuple[object, PythonPlace] | tuple[object, None]]:
    """For any of the kinds of `CODE`: each variable with a key for it, and any other value."""
    if isinstance(code, type):
        yield from _named_by_class(code)
    elif isinstance(code, FunctionType):
        yield from _named_by_function(code)
    elif isinstance(code, functools.partial):
        yield (code.func, code.args, code.keywords), None
    else:
        yield [getattr(code, name, None) for name in ("__self__", "__func__", "fget")], None


def random_state_restorer(value: Any) -> Callable[[], object] | None:
    """For a generator of random numbers, a function that sets it back to its state of now."""
    kind = type(value)
    if issubclass(kind, DataLoader):
        return random_state_restorer(value.generator)
    if issubclass(kind, torch.Generator | np.random.RandomState):
        return functools.partial(value.set_state, value.get_state())
    if issubclass(kind, np.random.Generator):
        return functools.partial(setattr, value.bit_generator, "state", value.bit_generator.state)
    if kind is random.Random:
        return functools.partial(value.setstate, value.getstate())
    return None


def _named_by_class(kind: type) -> Iterator[tuple[object, PythonPlace] | tuple[object, None]]:
    yield kind.__bases__, None
    if _is_the_users(sys.modules.get(kind.__module__)):
        for name, value in list(vars(kind).items()):
            if issubclass(type(value), CODE):
                yield value, None
            elif not name.startswith("__"):
                yield (id(kind), name), places.class_attribute(kind, name)


def _named_by_function(
    function: FunctionType,
) -> Iterator[tuple[object, PythonPlace] | tuple[object, None]]:
    """A library's globals are its own affair, but its closure may hold the user's function."""
    yield (function.__defaults__, function.__kwdefaults__), None
    closure = [places.attribute(cell, "cell_contents") for cell in function.__closure__ or ()]
    yield from zip(map(id, function.__closure__ or ()), closure, strict=True)
    if not is_the_users(function):
        return
    instructions = list(_instructions(function.__code__))
    names = {each.argval for each in instructions if each.opcode in dis.hasname}
    globals_ = {each.argval for each in instructions if each.opname.endswith("_GLOBAL")}
    imported = [
        sys.modules.get(each.argval) for each in instructions if each.opname == "IMPORT_NAME"
    ]
    namespaces, seen = [(function.__globals__, globals_)], set()
    found = [*imported, *(value for place in closure for value in place.read().values)]
    while namespaces:
        namespace, wanted = namespaces.pop()
        for name in sorted(wanted):
            yield (id(namespace), name), places.variable(namespace, name)
            found.append(namespace.get(name))
        for module in found:  # as in `config.average`
            if type(module) is ModuleType and module not in seen and _is_the_users(module):
                seen.add(module)
                namespaces.append((vars(module), names & vars(module).keys()))
        found.clear()


def _instructions(code: CodeType) -> Iterator[dis.Instruction]:
    yield from dis.get_instructions(code)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _instructions(constant)


def _is_the_users(module: ModuleType | None) -> bool:
    """Code that belongs to no module, as that of `exec` does, counts as the user's."""
    if module is None:
        return True
    file = str(vars(module).get("__file__") or "")
    is_installed = "-packages" in file or file.startswith(_STANDARD_LIBRARY)
    is_sealed = module.__name__.partition(".")[0] in _SEALED_PACKAGES
    return module.__name__ == "__main__" or not (is_installed or is_sealed)
