"""Tells the user about a problem without stopping their training."""

import logging
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from tb_modtime.errors import ModtimeWarning


def warn(message: str) -> None:
    try:
        warnings.warn(f"tb_modtime: {message}", ModtimeWarning, stacklevel=2)
    except ModtimeWarning as warning:  # warnings are errors in this process
        logging.getLogger("tb_modtime").warning("%s", warning)


@contextmanager
def warning_on_failure(what: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        warn(f"could not {what}: {error}")
