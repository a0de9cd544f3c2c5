"""Numbers and names as people read them."""

_TIME_UNITS = (("ns", 1e-3), ("µs", 1.0), ("ms", 1e3), ("s", 1e6), ("min", 6e7), ("h", 3.6e9))
_COUNT_UNITS = (("", 1.0), ("K", 1e3), ("M", 1e6), ("B", 1e9), ("T", 1e12))
_SIZE_UNITS = (("B", 1.0), ("KiB", 2.0**10), ("MiB", 2.0**20), ("GiB", 2.0**30), ("TiB", 2.0**40))
_FLOP_UNITS = tuple((prefix, 1000.0**power) for power, prefix in enumerate(("", *"KMGTPE")))


def duration(microseconds: float) -> str:
    return " ".join(_scaled(microseconds, _TIME_UNITS)) if microseconds else "0"


def moment(microseconds: float) -> str:
    """Counted from the trace's first event."""
    return f"{microseconds / 1000:,.3f} ms"


def quantity(count: int) -> str:
    return str(count) if count < 1000 else "".join(_scaled(count, _COUNT_UNITS))


def size(count: float) -> str:
    """Of bytes, which may be negative."""
    if abs(count) < 999.5:
        return f"{count:.0f} B" if round(count) else "0"
    text = " ".join(_scaled(abs(count), _SIZE_UNITS))
    return f"-{text}" if count < 0 else text


def flops(count: float) -> str:
    return f"{count:.0f}" if count < 999.5 else " ".join(_scaled(count, _FLOP_UNITS))


def mean_calls(calls: float) -> str:
    return f"{calls:,.2f}".rstrip("0").rstrip(".") if calls >= 0.01 or not calls else "<0.01"


def percentage(part: float, whole: float) -> str:
    share = 100 * part / whole if whole else 0.0
    return "<0.1%" if 0 < share < 0.05 else f"{share:.1f}%"


def printable(text: str) -> str:
    """Spells out control characters, so that a name from a trace cannot drive the terminal."""
    if text.isprintable():
        return text
    return "".join(
        character if character.isprintable() else character.encode("unicode_escape").decode()
        for character in text
    )


def _scaled(value: float, units: tuple[tuple[str, float], ...]) -> tuple[str, str]:
    """Three significant digits, in the smallest unit that needs no more."""
    unit, scale = next(((unit, scale) for unit, scale in units if value / scale < 999.5), units[-1])
    number = value / scale
    return f"{number:.{2 if number < 9.995 else 1 if number < 99.95 else 0}f}", unit


def counted(count: int, noun: str) -> str:
    """Returns a count with its noun, such as `1 event` or `1,200 events`."""
    if count == 1:
        return f"1 {noun}"
    return f"{count:,} {noun}s"


def describe_steps(numbers: list[int]) -> str:
    return describe_numbers("step", numbers)


def describe_numbers(noun: str, numbers: list[int]) -> str:
    """`step 3`, `steps 3-5, 8`."""
    text = ", ".join(describe_runs(numbers))
    return f"{noun} {text}" if len(numbers) == 1 else f"{noun}s {text}"


def describe_runs(numbers: list[int]) -> list[str]:
    """Such as `3-5` and `8`."""
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    return [f"{run[0]}" if len(run) == 1 else f"{run[0]}-{run[-1]}" for run in runs]
