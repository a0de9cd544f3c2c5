"""Reads from a traceback in which phase and module an exception was raised."""

import traceback
from typing import Literal, NamedTuple

from torch import nn
from torch.optim import Optimizer
from torch.utils.data.dataloader import _BaseDataLoaderIter

from tb_modtime.record import inspection
from tb_modtime.record.living import living

CrashPhase = Literal["forward", "backward", "recompute", "optimizer", "data", "setup", "outside"]

_SETS_UP = ("__init__", "_apply")


class CrashPlace(NamedTuple):
    phase: CrashPhase
    module: str | None  # its path. torch's own backward nodes leave no sign of theirs.


def place_of(error: BaseException) -> CrashPlace:
    """The innermost frame that says anything decides."""
    phase: CrashPhase = "outside"
    modules: list[nn.Module] = []
    is_in_backward, runs_closure = False, None  # the latter is the Python module of an optimizer
    for frame, _ in traceback.walk_tb(error.__traceback__):
        function, owner = frame.f_code.co_name, frame.f_locals.get("self")
        source = str(frame.f_globals.get("__name__"))
        if runs_closure not in (None, source) and not source.startswith(("torch.", "tb_modtime.")):
            phase, runs_closure = "outside", None
        if function == "_engine_run_backward":
            phase, modules, is_in_backward, runs_closure = "backward", [], True, None
        elif issubclass(type(owner), Optimizer):
            phase, modules = "optimizer", []
            runs_closure = source if frame.f_locals.get("closure") is not None else None
        elif issubclass(type(owner), _BaseDataLoaderIter):
            return CrashPlace("data", None)
        elif isinstance(owner, nn.Module) and function in _SETS_UP and not modules:
            return CrashPlace("setup", None)
        elif isinstance(owner, nn.Module) and function in ("forward", "_call_impl"):
            phase = "recompute" if is_in_backward else "forward"
            modules, runs_closure = [*modules, owner], None
    return CrashPlace(phase, _path(modules) if modules else None)


def _path(running: list[nn.Module]) -> str:
    """Of the last of these, as the tree has it: from its root's class on, and without wrappers."""
    parents: dict[int, tuple[nn.Module, str]] = {}
    candidates = [part for module in running for part in module.modules()] + living(nn.Module)
    for parent in candidates:
        children = vars(parent).get("_modules")
        if children and inspection.unwrap(parent) is parent:
            for name, child in children.items():
                if child is not None:
                    parents.setdefault(id(inspection.unwrap(child)), (parent, name))
    module, names = inspection.unwrap(running[-1]), []
    while id(module) in parents:
        module, name = parents.pop(id(module))
        names.append(name)
    return ".".join([inspection.class_name(module), *reversed(names)])
