"""The one exception and the one warning that users need to know."""

from typing import get_args


class ModtimeError(ValueError):
    """Bad input. The message names the file or argument, and the cause."""


class ModtimeWarning(UserWarning):
    """Recording or writing went wrong. Training goes on."""


def check_choice(name: str, value: object, literal: object) -> None:
    """Raises unless `value` is one of the values of a `Literal` type."""
    if value not in get_args(literal):
        raise ModtimeError(f"{name} must be one of {', '.join(get_args(literal))}, not {value!r}")
