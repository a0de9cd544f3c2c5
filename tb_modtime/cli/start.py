"""Shortens the start and the end of a process that runs nothing but the command."""

import gc
import os
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from importlib import import_module

from tb_modtime.processes.starting import NO_THREAD_POOL, allocate_like_a_worker
from tb_modtime.store.filesystem.locations import locate
from tb_modtime.store.opening.head_start import HeadStart, begin_reading
from tb_modtime.store.opening.preparation import prepare_to_read

_COMMANDS_NOT_ABOUT_ONE_TRACE = ("run", "demo", "summarize", "ranks", "ledger")


@contextmanager
def quick_start(words: Sequence[str]) -> Iterator[HeadStart | None]:
    """Imports the views, while other cores begin on the first file that the command line names.

    Parsing the command line needs those imports, so the file is a guess. A wrong one costs only
    the work of those cores.
    """
    with ExitStack() as afterwards:
        gc.disable()  # imports leave next to no garbage
        try:
            if head_start := _head_start(words):
                afterwards.callback(head_start.scan.close)
            _import_numpy_without_threads()
            import_module("tb_modtime.cli.views")
            if head_start:
                allocate_like_a_worker()
                prepare_to_read()
        finally:
            gc.freeze()  # no collection need walk through the modules, not even the one at exit
            gc.enable()
        yield head_start


def _head_start(words: Sequence[str]) -> HeadStart | None:
    if not words or words[0] in _COMMANDS_NOT_ABOUT_ONE_TRACE:
        return None
    # Unlike `Path.is_file`, it takes any word without raising.
    path = next(filter(os.path.isfile, map(locate, words[1:])), None)
    return begin_reading(path) if path else None


def _import_numpy_without_threads() -> None:
    """The setting is taken back, as the script of `modtime run` inherits our environment."""
    added = {name: value for name, value in NO_THREAD_POOL.items() if name not in os.environ}
    os.environ.update(added)
    try:
        import_module("numpy")
    finally:
        for name in added:
            del os.environ[name]
