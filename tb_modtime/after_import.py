"""Waits for a script to import a module, so that we never import it first."""

import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec
from types import ModuleType

Reaction = Callable[[ModuleType], None]


def after_import(reactions: dict[str, Reaction]) -> None:
    """Calls each function once the module of that name has run. That may be at once."""
    waiting = {name: react for name, react in reactions.items() if name not in sys.modules}
    for name in reactions.keys() - waiting.keys():
        reactions[name](sys.modules[name])
    if waiting:
        sys.meta_path.insert(0, _Finder(waiting))


class _Finder:
    """Leaves the work to the other finders."""

    def __init__(self, waiting: dict[str, Reaction]) -> None:
        self._waiting = waiting

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in self._waiting:
            return None
        later = sys.meta_path[sys.meta_path.index(self) + 1 :]
        spec = next(filter(None, (finder.find_spec(name, path, target) for finder in later)), None)
        if spec is None or (loader := spec.loader) is None:
            return spec
        execute = loader.exec_module

        def execute_and_react(module: ModuleType) -> None:
            del vars(loader)["exec_module"]
            execute(module)
            react = self._waiting.pop(name)
            if not self._waiting:
                sys.meta_path.remove(self)
            react(module)

        vars(loader)["exec_module"] = execute_and_react
        return spec
