"""Reads the variables of running code, and leaves that code as it was."""

import ctypes
import dis
import sys
from inspect import CO_OPTIMIZED
from types import CodeType, FrameType
from typing import NamedTuple

_OWN_REFERENCES = 3  # to a snapshot: the frame's, our variable's and `getrefcount`'s argument
_STORES = ("STORE_FAST", "STORE_NAME", "STORE_GLOBAL", "STORE_DEREF")
_UNPACKS = ("UNPACK_SEQUENCE", "UNPACK_EX", "EXTENDED_ARG")


def local_variables(frame: FrameType) -> dict[str, object]:
    """Returns a copy of a function's variables, or none if reading them could be noticed.

    Before Python 3.13, `f_locals` fills a dict that stays on the frame, and so would keep this
    step's tensors alive until the function returns. It is also the dict that `locals()` gives.
    """
    code = frame.f_code
    if not code.co_flags & CO_OPTIMIZED or _calls_locals(code):
        return {}
    snapshot = frame.f_locals
    names = (*code.co_varnames, *code.co_cellvars, *code.co_freevars)
    variables = {name: snapshot[name] for name in names if name in snapshot}
    if sys.version_info < (3, 13):
        # A debugger holds the dict, and Python 3.10 copies it back whenever a tracer returns.
        is_in_use = sys.getrefcount(snapshot) > _OWN_REFERENCES
        if not is_in_use and not (frame.f_trace and sys.version_info < (3, 11)):
            for name in variables:
                del snapshot[name]
            # This changes no variable. It marks the dict as unused, or a tracer would refill it.
            ctypes.pythonapi.PyFrame_LocalsToFast(ctypes.py_object(frame), ctypes.c_int(0))
    return variables


def _calls_locals(code: CodeType) -> bool:
    """An attribute of that name does not count: pytest puts one into every `assert`."""
    return "locals" in code.co_names and any(
        (each.opname, each.argval) == ("LOAD_GLOBAL", "locals")
        for each in dis.get_instructions(code)
    )


class LoopVariables(NamedTuple):
    """The names of the variables that may hold something else in each round of a loop."""

    targets: set[str]  # of a `for`
    assigned: set[str]  # anywhere in a loop


def loop_variables(code: CodeType) -> LoopVariables:
    found, is_target = LoopVariables(set(), set()), False
    stores: list[tuple[int, str]] = []  # by offset; those not yet known to lie in a loop
    for instruction in dis.get_instructions(code):
        operation, argument = instruction.opname, instruction.argval
        if operation.startswith(_STORES):
            # Since Python 3.13, one instruction may store a variable, and store or load another.
            names = argument[: operation.count("STORE")] if type(argument) is tuple else [argument]
            stores += [(instruction.offset, name) for name in names]
            found.targets.update(names if is_target else ())
            is_target &= "LOAD" not in operation
        elif operation not in _UNPACKS:
            is_target = operation == "FOR_ITER"
        if "JUMP" in operation:
            while stores and stores[-1][0] >= argument:
                found.assigned.add(stores.pop()[1])
    return found
