"""What a process does ahead of reading a trace."""

from importlib import import_module

from tb_modtime.trace.parallel import start_helpers_ahead

# numpy imports the last two on use.
_MODULES = ("tb_modtime.store.opening.reading", "numpy.ma", "zipfile")


def prepare_spare_worker() -> None:
    start_helpers_ahead()  # first, so that they do their imports while this process does
    prepare_to_read()


def prepare_to_read() -> None:
    """Imports all that would otherwise be imported after decoding, when only one core works."""
    for name in _MODULES:
        import_module(name)
    from tb_modtime.store.files.cache import reader_digest

    reader_digest()  # of the code just imported, which an upgrade may replace while a spare waits
