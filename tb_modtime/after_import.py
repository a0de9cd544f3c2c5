"""Waits for a script to import a module, so that we never import it first."""

import sys
from collections.abc import Callable, Iterable, Sequence
from importlib.machinery import ModuleSpec
from itertools import dropwhile
from types import ModuleType

Reaction = Callable[[ModuleType], None]

_waiting: dict[str, Reaction] = {}


def after_import(reactions: dict[str, Reaction]) -> None:
    """Calls each function once the module of that name has run. That may be at once."""
    for name, react in reactions.items():
        if name in sys.modules and name not in _waiting:
            react(sys.modules[name])
        else:
            _waiting[name] = react
    if _waiting and _FINDER not in sys.meta_path:
        sys.meta_path.insert(0, _FINDER)


def expect_imports(names: Iterable[str]) -> None:
    """So that `after_import` can wait for one of these even if it has begun to run by then."""
    after_import(dict.fromkeys(names, lambda _: None))


class _Finder:
    """Leaves the work to the finders after it."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in _waiting:
            return None
        later = list(dropwhile(lambda finder: finder is not self, sys.meta_path))[1:]
        finders = (finder for finder in later if hasattr(finder, "find_spec"))  # old ones lack it
        spec = next(filter(None, (each.find_spec(name, path, target) for each in finders)), None)
        if spec is None or (loader := spec.loader) is None or not hasattr(loader, "exec_module"):
            return spec
        execute = loader.exec_module

        def execute_and_react(module: ModuleType) -> None:
            vars(loader).pop("exec_module", None)
            execute(module)
            if react := _waiting.pop(module.__name__, None):  # a loader may serve other modules too
                react(module)

        vars(loader)["exec_module"] = execute_and_react
        return spec


_FINDER = _Finder()
