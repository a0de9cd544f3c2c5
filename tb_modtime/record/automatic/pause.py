"""Keeps our longer pieces of work apart from the script around them."""

import warnings
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager

from tb_modtime.record.signals import postponing_signal_exceptions

around_pauses: list[Callable[[], AbstractContextManager[None]]] = []  # such as a ledger's timer


@contextmanager
def pause() -> Iterator[None]:
    """No signal leaves the block half done, and no warning is repeated because of it."""
    with ExitStack() as resume:
        for surround in around_pauses:
            resume.enter_context(surround())
        with postponing_signal_exceptions(BaseException), _remembering_shown_warnings():
            yield


@contextmanager
def _remembering_shown_warnings() -> Iterator[None]:
    """Python forgets what it has shown whenever a filter changes, as one may in any import."""
    with ExitStack() as undo:
        for name in ("_filters_mutated", "_filters_mutated_lock_held"):  # the latter since 3.14
            if name in vars(warnings):
                undo.callback(setattr, warnings, name, getattr(warnings, name))
                setattr(warnings, name, lambda: None)
        yield
