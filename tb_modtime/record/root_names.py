"""Names roots of one class by the variables that hold them, such as `actor` and `critic`."""

import re
import sys
import traceback
import weakref
from collections import Counter, deque
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import chain, islice
from types import CodeType, FrameType
from typing import Any, NamedTuple

from torch import nn

from tb_modtime.record import inspection
from tb_modtime.record.frames import local_variables, loop_variables
from tb_modtime.record.roots import is_module, members_of

_DEEPEST = 2  # attributes or keys below a variable
# The search is bounded by counts and not by a clock, so that all ranks find the same names.
_MOST_VARIABLES = 5000  # of one scope
_MOST_PLACES = 50_000
_USABLE_KEY = re.compile(r"(?!__|_modules\Z)[\w-]{1,60}")
_NOT_THE_SCRIPT = {"torch", "tb_modtime", *sys.stdlib_module_names}


class _Given(NamedTuple):
    root: weakref.ref[nn.Module]
    name: str | None  # None if no variable held it


class _Place(NamedTuple):
    """A variable, or something that is stored below one."""

    scope: int  # counts from the outermost frame's globals
    code: CodeType  # that runs in the scope
    path: tuple[str, ...]
    order: tuple[int, ...]  # where each key of the path comes in its holder
    value: Any


_given_by_recorder: weakref.WeakKeyDictionary[object, list[_Given]] = weakref.WeakKeyDictionary()


def sibling_names(roots: list[nn.Module], recorder: object) -> dict[int, str]:
    """Returns distinct names, by the id of the unwrapped root, for those that share a class name.

    In all cycles of one `recorder`, a root keeps the answer that it first got as a sibling.
    """
    given = _given_by_recorder.setdefault(recorder, [])
    names = {id(root): each.name for each in given if (root := each.root()) is not None}
    given[:] = [each for each in given if each.root() is not None]
    with suppress(Exception):  # the class names will do
        tops = _outermost(roots)
        classes = {key: inspection.class_name(top) for key, top in tops.items()}
        uses = Counter(classes.values())
        if new := {key for key in tops if uses[classes[key]] > 1 and key not in names}:
            found = _best_names(new, taken={*uses, *filter(None, names.values())})
            given += [_Given(weakref.ref(tops[key]), found.get(key)) for key in new]
            names.update(found)
    return {key: name for key, name in names.items() if name}


def _outermost(roots: list[nn.Module]) -> dict[int, nn.Module]:
    """By id. A root that is part of another gets its path from that one."""
    tops = {id(top): top for top in map(inspection.unwrap, roots)}
    if len(tops) < 2:
        return tops
    parts = {id(part) for top in tops.values() for part in islice(nn.Module.modules(top), 1, None)}
    return {key: top for key, top in tops.items() if key not in parts}


def _best_names(wanted: set[int], taken: set[str]) -> dict[int, str]:
    """The best is public, is not assigned in a loop, is in an outer scope, and is short.

    Among equals, the variable that was defined first wins. The target of a `for` never counts.
    """
    loops_of = cache(loop_variables)

    def rank(place: _Place) -> tuple[object, ...]:
        is_private = any(key.startswith("_") for key in place.path)
        is_in_loop = place.path[0] in loops_of(place.code).assigned
        return is_private, is_in_loop, place.scope, len(place.path), place.order

    places = filter(None, islice(_places(), _MOST_PLACES))
    holding = [place for place in places if id(place.value) in wanted]
    names: dict[int, str] = {}
    for place in sorted(holding, key=rank):
        variable, *keys = place.path
        name = ".".join(keys if variable == "self" else place.path)
        is_usable = name and name not in taken and variable not in loops_of(place.code).targets
        if is_usable and id(place.value) not in names:
            names[id(place.value)] = name
            taken.add(name)
    return names


def _places() -> Iterator[_Place | None]:
    """All that is looked at. The variables take turns, so a huge one cannot hide the others."""
    frames = _frames_of_the_script()
    namespaces = {id(frame.f_globals) for frame in frames}
    searches = deque(_at_and_below(variable, namespaces) for variable in _variables(frames))
    while searches:
        search = searches.popleft()
        for place in islice(search, 1):
            searches.append(search)
            yield place


def _at_and_below(variable: _Place, namespaces: set[int]) -> Iterator[_Place | None]:
    """The variable, then what it stores, and so on.

    A launcher or a notebook's kernel holds the script's globals, which are not searched from there.
    """
    yield variable
    holders = [variable]
    for holder in holders:  # grows
        for place in () if id(holder.value) in namespaces else _places_in(holder):
            yield place
            if place and len(place.path) <= _DEEPEST:
                holders.append(place)


def _frames_of_the_script() -> list[FrameType]:
    """The outermost first, but those of installed libraries after the user's own."""
    frames = [
        frame
        for frame, _ in traceback.walk_stack(sys._getframe().f_back)
        if type(name := frame.f_globals.get("__name__")) is not str
        or name.partition(".")[0] not in _NOT_THE_SCRIPT
    ]
    frames.reverse()
    return sorted(frames, key=lambda frame: "-packages" in frame.f_code.co_filename)


def _variables(frames: list[FrameType]) -> Iterator[_Place]:
    scopes: list[tuple[CodeType, dict[str, Any]]] = []
    seen_globals = set()
    for frame in frames:
        if id(frame.f_globals) not in seen_globals:
            seen_globals.add(id(frame.f_globals))
            scopes.append((frame.f_code, frame.f_globals))
        scopes.append((frame.f_code, local_variables(frame)))
    for scope, (code, variables) in enumerate(scopes):
        places = islice(_places_in(_Place(scope, code, (), (), variables)), _MOST_VARIABLES)
        yield from filter(None, places)


def _places_in(place: _Place) -> Iterator[_Place | None]:
    """None stands for a member whose key would make no name. Modules are unwrapped."""
    holder = place.value
    members = members_of(holder)
    if _is_whole_module(holder):
        members = chain(members_of(holder._modules), members)
    with suppress(RuntimeError):  # another thread has changed it
        for index, (key, value) in enumerate(members):
            if (type(key) is str or type(key) is int) and _USABLE_KEY.fullmatch(text := str(key)):
                inner = inspection.unwrap(value) if _is_whole_module(value) else value
                path, order = (*place.path, text), (*place.order, index)
                yield _Place(place.scope, place.code, path, order, inner)
            else:
                yield None


def _is_whole_module(value: object) -> bool:
    """One whose `__init__` has not run would call its class's `__getattr__`."""
    return is_module(value) and "_modules" in vars(value)
