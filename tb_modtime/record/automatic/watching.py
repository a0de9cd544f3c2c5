"""Chooses the modules whose calls are watched, so that a step costs next to nothing."""

import functools
from collections.abc import Callable, Collection
from threading import get_ident

from torch import nn
from torch.compiler import is_dynamo_compiling

from tb_modtime.record.automatic.root_calls import Root, RootCalls
from tb_modtime.record.eager.internals import Internals

_MOST_WATCHED_MODULES = 16  # besides those of the largest model's class
_MOST_SEARCHES = 16  # each slows the step in which it begins or ends


class Watching:
    """At first it watches all modules. Later, only the classes of the roots that it has seen."""

    def __init__(self, calls: RootCalls) -> None:
        self.is_searching = False  # for further roots, until the step ends
        self._calls = calls
        self.is_narrow = False
        self._searches = 0
        self._evaluated: set[int] = set()  # classes, by id
        calls.watch()

    def search(self) -> None:
        """For when the script may be about to call a new model, as with a new data set."""
        if self.is_narrow and self._searches < _MOST_SEARCHES:
            self._searches += 1
            self.is_searching = True
            self.watch_all()

    def is_first_evaluation_of(self, module: nn.Module) -> bool:
        """Since the watch was narrowed. Its parts may now be called directly, as by `encode`."""
        if not self.is_narrow or len(self._evaluated) >= _MOST_SEARCHES:
            return False
        is_first = id(type(module)) not in self._evaluated
        self._evaluated.add(id(type(module)))
        return is_first

    def watch_all(self) -> None:
        if self.is_narrow:
            self.is_narrow = False
            self._calls.watch()

    def narrow_down(self, also: Collection[type[nn.Module]]) -> None:
        if not (self.is_narrow or self.is_searching):
            roots = [root for root in list(self._calls.roots.values()) if root.parameters]
            if roots:  # or else the model runs only inside a compiled function, at no cost to us
                self.is_narrow = True
                self._calls.watch({*also, *_cheap_classes(roots)})


def after_eval(internals: Internals, react: Callable[[nn.Module], None]) -> None:
    """Reports this thread's calls of `Module.eval`."""
    to_eval_mode, thread = nn.Module.eval, get_ident()
    set_eval_frame = internals.set_eval_frame

    def eval_and_report(self: nn.Module) -> nn.Module:
        result = to_eval_mode(self)
        if not is_dynamo_compiling() and get_ident() == thread:
            paused_compiler = set_eval_frame(None)
            try:
                react(self)
            finally:
                set_eval_frame(paused_compiler)
        return result

    internals.never_compile(eval_and_report.__code__)
    nn.Module.eval = functools.wraps(to_eval_mode)(eval_and_report)  # type: ignore[method-assign,assignment]


def _cheap_classes(roots: list[Root]) -> set[type[nn.Module]]:
    """A class is watched inside other models too, so a small root of a common class is left out."""
    largest, *others = sorted(roots, key=lambda root: -root.parameters)
    classes, modules = {largest.kind, largest.inner_kind}, 0
    for kind in dict.fromkeys(kind for root in others for kind in (root.kind, root.inner_kind)):
        count = sum(root.kinds_inside[kind] for root in roots)
        if kind not in classes and modules + count <= _MOST_WATCHED_MODULES:
            classes.add(kind)
            modules += count
    return classes
