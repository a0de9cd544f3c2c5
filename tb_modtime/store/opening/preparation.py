"""What a spare worker does before it knows which trace it will read."""

from importlib import import_module

from tb_modtime.trace.parallel import start_helpers_ahead

# numpy imports the last two on use.
_MODULES = ("tb_modtime.store.opening.reading", "numpy.ma", "zipfile")


def prepare_to_read() -> None:
    start_helpers_ahead()  # first, so that they do their imports while this process does
    for name in _MODULES:
        import_module(name)
    from tb_modtime.store.files.cache import reader_digest

    reader_digest()  # of the code just imported, which an upgrade may replace while it waits
