"""The one exception and the one warning that users need to know."""


class ModtimeError(ValueError):
    """Bad input. The message names the file or argument, and the cause."""


class ModtimeWarning(UserWarning):
    """Recording or writing went wrong. Training goes on."""
