"""What the handler adds to a trace with memory, because the allocator's events do not say it.

Addresses are those of storages, as in the allocator's events. Each note belongs to one range named
`MARK`, which tells its moment: the first note to the first range, and so on.
"""

from typing import Annotated, Literal, get_args

import msgspec

MARK = "modtime memory"

PurposeName = Literal["parameters", "gradients", "optimizer", "activations", "temporary", "other"]
PURPOSES: tuple[PurposeName, ...] = get_args(PurposeName)

Address = Annotated[int, msgspec.Meta(ge=0, lt=1 << 62)]
Count = Annotated[int, msgspec.Meta(ge=0, lt=1 << 44)]  # a sum of them fits in a column


class Held(msgspec.Struct, frozen=True, array_like=True, gc=False):
    """A tensor that existed when recording began. Several can be parts of one storage."""

    device: str
    address: Address  # 0 for a sum of small tensors
    size_bytes: Count
    purpose: PurposeName
    module: int | None  # index into the table's modules
    name: str  # within that module, such as `weight.grad`
    length: Count  # of its first dimension; 0 if it has none


class ParameterSize(msgspec.Struct, frozen=True, array_like=True, gc=False):
    elements: Count
    element_bytes: Annotated[int, msgspec.Meta(ge=0, le=16)]
    is_trainable: bool


class CallEnded(msgspec.Struct, array_like=True, gc=False, tag="call"):
    """A module's call that autograd followed is about to return."""

    inputs: list[Address]
    outputs: list[Address]
    last_saver: Address | None  # the sequence number of its last node that saved a tensor
    saves_result: bool  # that node saves after its operator has run, and not before
    changes_input: bool = False  # in place, during the call or after it
    has_cache: bool = False  # an argument is a key-value cache of transformers
    has_container: bool = False  # an argument is a list or dict of tensors


class Released(msgspec.Struct, frozen=True, array_like=True, gc=False, tag="released"):
    """Nothing needs an output any more, except perhaps the node that made it."""

    address: Address


class Freed(msgspec.Struct, frozen=True, array_like=True, gc=False, tag="freed"):
    """A held storage on the CPU is freed, for which torch has no event."""

    address: Address


MemoryNote = CallEnded | Released | Freed


class MemoryTable(msgspec.Struct, frozen=True):
    held: list[Held]
    notes: list[MemoryNote | None]  # None for a call whose tensors could not be read
    parameters: dict[int, list[ParameterSize]]  # each module's own, by its index
    has_optimizer: bool  # one of torch.optim was found, so `held` has its state
    batch_size: Count | None  # the first dimension of the model's first input
    may_be_sequence_first: bool = False  # a layer has `batch_first=False`, so that may be no batch
    batch_bytes: list[Count] = []  # the sizes of modules' outputs with that first dimension
    last_gradients: list[Address] = []  # of the parameters, when recording ended
