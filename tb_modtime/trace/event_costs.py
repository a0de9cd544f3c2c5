"""What recording adds to the host's time for each kind of event, as our recorder measures it.

That varies with the machine's load and with what is left in its caches. So the costs come with
*yardsticks*: the times from the start of some common operators to the start of the first one inside
each. Little but recording happens there, so the same pairs tell how fast any other recording went.
"""

from collections.abc import Iterator, Sequence
from typing import Annotated

import msgspec
import numpy as np
from numpy.typing import NDArray

Cost = Annotated[int, msgspec.Meta(ge=0, le=10**9)]
_Ints = NDArray[np.int64]


class EventCosts(msgspec.Struct, frozen=True, kw_only=True):
    """For the options of one recording. A kind that it does not record costs 0."""

    operator_ns: Cost  # also of a range or a backward node
    module_ns: Cost  # of a marker, without its Python frames
    python_ns: Cost  # of a call that the Python tracer records
    allocation_ns: Cost  # or of a free
    launch_ns: Cost  # also of any other call into the device's runtime
    # At the speed of these costs. A key is such as `aten::t > aten::transpose`, and begins with
    # `> ` where the first lies inside another operator, which spares it autograd's work.
    yardsticks_ns: dict[str, Annotated[int, msgspec.Meta(ge=1, le=10**9)]] = {}


def nested_starts(
    start_ns: _Ints, end_ns: _Ints, name: _Ints, names: Sequence[str]
) -> Iterator[tuple[str, _Ints]]:
    """Each yardstick's key, with the outer operators that have it.

    The operators are those of one thread in the order they began, so each inner one is the next.
    """
    outer = np.flatnonzero(start_ns[1:] < end_ns[:-1])
    is_nested = start_ns[outer] < np.append(0, np.maximum.accumulate(end_ns))[outer]
    pair = (name[outer] * len(names) + name[outer + 1]) * 2 + is_nested
    order = np.argsort(pair, kind="stable")
    for these in np.split(order, np.flatnonzero(np.diff(pair[order])) + 1) if len(order) else ():
        first = outer[these[0]]
        prefix = "> " if is_nested[these[0]] else ""
        yield f"{prefix}{names[name[first]]} > {names[name[first + 1]]}", outer[these]
