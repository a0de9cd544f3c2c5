"""The options of the tables of calls, operators and kernels."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Literal, get_args

from tb_modtime.errors import ModtimeError
from tb_modtime.model.measurements import WorkClock
from tb_modtime.options.base import Help, check_count
from tb_modtime.options.common import TableOptions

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


def chosen_kinds(choice: str | Iterable[str]) -> list[str]:
    """Text is names separated by commas, or `all`."""
    names = list(map(str.strip, choice.split(",")) if isinstance(choice, str) else choice)
    for name in names or [""]:
        if name not in (*LISTED_KINDS, "all"):
            raise ModtimeError(f"kinds are {', '.join(LISTED_KINDS)} and all, not {name!r}")
    return list(LISTED_KINDS) if "all" in names else names


Grouping = Literal["name", "shape", "module", "site"]
OperatorSort = Literal["self", "total", "mean", "calls", "name"]


@dataclass(kw_only=True)
class OperatorOptions(TableOptions):
    group_by: Annotated[
        Grouping, Help("split each name by input shapes, by module or by Python call site")
    ] = "name"
    kinds: KindChoice = "operator"
    clock: Annotated[WorkClock | None, Help("to sort by (default: device if it was recorded)")] = (
        None
    )
    sort: Annotated[OperatorSort, Help("the order of the rows")] = "self"

    def __post_init__(self) -> None:
        super().__post_init__()
        chosen_kinds(self.kinds)


KernelSort = Literal["total", "mean", "max", "calls", "name"]


@dataclass(kw_only=True)
class KernelOptions(TableOptions):
    sort: Annotated[KernelSort, Help("the order of the rows")] = "total"


@dataclass(kw_only=True)
class CallOptions(TableOptions):
    kinds: KindChoice = "operator,range,optimizer,dataloader"
    offset: Annotated[int, Help("skip N rows", "N")] = 0
    search: SearchText = ""

    def __post_init__(self) -> None:
        super().__post_init__()
        chosen_kinds(self.kinds)
        check_count("offset", self.offset)
        if not isinstance(self.search, str):
            raise ModtimeError(f"search must be text, not {type(self.search).__name__}")
