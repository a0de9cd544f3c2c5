"""The options of the tables of calls, operators and kernels."""

from collections.abc import Iterable
from typing import Annotated, Literal, get_args

from tb_modtime.options.base import Help

SearchText = Annotated[
    str,
    Help(
        "only calls with each of these words in their name or module; in double quotes, a whole "
        "name",
        "TEXT",
    ),
]


ListedKind = Literal["operator", "range", "optimizer", "dataloader", "runtime", "kernel", "copy"]

LISTED_KINDS: tuple[ListedKind, ...] = get_args(ListedKind)

KindChoice = Annotated[
    str | Iterable[str],
    Help(f"what to list: any of {', '.join(LISTED_KINDS)}, or all", "LIST"),
]
