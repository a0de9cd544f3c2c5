"""An operator's recorded inputs, as tensors with sizes."""

from collections.abc import Mapping
from math import prod
from operator import index
from typing import Any, NamedTuple

from tb_modtime.trace.details import Detail
from tb_modtime.trace.peaks import Precision

# What a formula raises if the trace lacks an input, or has one of another form.
BAD_INPUT_ERRORS = (TypeError, ValueError, LookupError, ArithmeticError)
TENSOR_LIST = "TensorList"

Shape = tuple[int, ...]


class NumberType(NamedTuple):
    size: int  # of an element, in bytes
    is_float: bool
    precision: Precision = Precision.UNKNOWN


_FLOAT8 = ("e4m3fn", "e4m3fnuz", "e5m2", "e5m2fnuz", "e8m0fnu")
# By the names that the compilers give C++'s types.
NUMBER_TYPES: dict[str, NumberType] = {
    "double": NumberType(8, True, Precision.FLOAT64),
    "float": NumberType(4, True, Precision.FLOAT32),
    "c10::Half": NumberType(2, True, Precision.FLOAT16),
    "c10::BFloat16": NumberType(2, True, Precision.BFLOAT16),
    **{f"c10::Float8_{kind}": NumberType(1, True, Precision.FLOAT8) for kind in _FLOAT8},
    "c10::Float4_e2m1fn_x2": NumberType(1, True, Precision.FLOAT4),
    "c10::complex<float>": NumberType(8, True),
    "c10::complex<double>": NumberType(16, True),
    **dict.fromkeys(("long", "long int", "long long", "__int64"), NumberType(8, False)),
    "int": NumberType(4, False),
    **dict.fromkeys(("short", "short int"), NumberType(2, False)),
    "signed char": NumberType(1, False, Precision.INT8),
    **dict.fromkeys(("unsigned char", "bool"), NumberType(1, False)),
}


class Tensor(NamedTuple):
    shape: Shape
    number_type: NumberType
    stored: int  # elements; fewer than the shape says if it is expanded

    @property
    def elements(self) -> int:
        return prod(self.shape)

    @property
    def read(self) -> int:
        """Bytes. A tensor without dimensions stands for a number, and counts nothing."""
        return self.stored * self.number_type.size if self.shape else 0

    @property
    def written(self) -> int:
        """The bytes of a result with its shape and type."""
        return self.elements * self.number_type.size


class Inputs:
    """By their position in the operator's schema. Its methods raise one of `BAD_INPUT_ERRORS`."""

    def __init__(self, detail: Detail, list_types: Mapping[Shape, NumberType]) -> None:
        """No trace has the types of the tensors in a list, so `list_types` gives them by shape."""
        self._detail, self._list_types = detail, list_types
        self.shapes: Any = detail.shapes
        self.values: Any = detail.values
        self._types: Any = detail.types

    def __len__(self) -> int:
        return len(self.shapes)

    def __getitem__(self, position: int) -> Tensor:
        shape, strides = whole_numbers(self.shapes[position]), self._detail.strides
        if is_sparse(self._detail, position):
            raise ValueError
        stored = prod(shape)
        if strides and 0 in strides[position] and stored:
            stored = prod(side for side, step in zip(shape, strides[position], strict=True) if step)
        return Tensor(shape, NUMBER_TYPES[self._types[position]], stored)

    def tensors(self, first: int | None = None) -> list[Tensor]:
        """Those among the first few inputs, or among all. It leaves out lists."""
        return [
            self[position]
            for position, shape in enumerate(self.shapes[:first])
            if self._types[position] in NUMBER_TYPES
            or (shape and self._types[position] != TENSOR_LIST)
        ]

    def read(self, first: int | None = None) -> int:
        return sum(tensor.read for tensor in self.tensors(first))

    def list_sizes(self) -> list[int]:
        """The bytes of each list of tensors. torch leaves out the shapes of more than 30."""
        if not self.shapes[0]:
            raise ValueError
        return [
            sum(
                prod(whole_numbers(shape)) * self._list_types[tuple(shape)].size
                for shape in shapes
                if shape
            )
            for shapes, kind in zip(self.shapes, self._types, strict=True)
            if kind == TENSOR_LIST
        ]

    def type_in_list(self, shape: Shape) -> NumberType | None:
        return self._list_types.get(shape)


def whole_numbers(recorded: Any) -> Shape:
    """Raises TypeError for anything else. Multiplying a list or a text would repeat it."""
    return tuple(map(index, recorded))


def is_sparse(detail: Detail, position: int) -> bool:
    """Such a tensor has a shape, but no strides. No trace says how many entries it has."""
    shapes, strides = detail.shapes, detail.strides
    return bool(shapes and strides and shapes[position] and not strides[position])


def precision_of(detail: Detail) -> Precision:
    """That of the second tensor if there is one, as the first may be a bias."""
    types = [NUMBER_TYPES[name] for name in detail.types or () if name in NUMBER_TYPES]
    return types[:2][-1].precision if types else Precision.UNKNOWN
