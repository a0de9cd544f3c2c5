"""Saves tensors without keeping them alive, so that a job has as much free memory as without us.

A gradient or a cache that the function drops is freed as usual, and made again at the end.
"""

import weakref
from contextlib import suppress
from typing import Any, NamedTuple

import torch
from torch import nn
from torch.utils._python_dispatch import is_traceable_wrapper_subclass
from torch.utils.weak import WeakIdKeyDictionary

from tb_modtime.record.automatic.snapshot.store import SavedStorage, Store


def version_of(tensor: torch.Tensor) -> int | None:
    """How often autograd has seen it written. It keeps no count for an inference tensor."""
    return None if tensor.is_inference() else tensor._version


class SavedTensors:
    """Makes one `SavedTensor` for each tensor."""

    def __init__(self, *, keeps_addresses: bool) -> None:
        """A CUDA graph knows its tensors only by address. Where there is one, none may be freed."""
        self._keeps_addresses = keeps_addresses
        self._held: list[torch.UntypedStorage] = []
        self.store = Store()
        self.in_order: list[SavedTensor] = []
        self.gradients: Any = WeakIdKeyDictionary()  # a `SavedTensor` or None, by leaf
        self._known: Any = WeakIdKeyDictionary()  # tensors and storages

    def of(self, tensor: torch.Tensor) -> "SavedTensor":
        if tensor not in self._known:
            self._known[tensor] = saved = _kind_for(tensor)(tensor, self)
            self.in_order.append(saved)
        found: SavedTensor = self._known[tensor]
        return found

    def save_gradient(self, tensor: torch.Tensor) -> None:
        if not tensor.is_leaf or tensor in self.gradients:
            return
        if tensor.grad is not None:
            self.gradients[tensor] = self.of(tensor.grad)
        elif tensor.requires_grad or isinstance(tensor, nn.Parameter):  # a step may thaw it
            self.gradients[tensor] = None

    def drop_other_gradients(self) -> list[tuple[torch.Tensor, "SavedTensor"]]:
        """Clears each gradient that is not the saved one, and returns those to be given back."""
        replaced = []
        for leaf, saved in list(self.gradients.items()):
            if leaf.is_leaf and not (saved and leaf.grad is not None and leaf.grad is saved.living):
                leaf.grad = None
                replaced += [(leaf, saved)] if saved else []
        return replaced

    def of_storage(self, storage: torch.UntypedStorage) -> SavedStorage:
        if storage not in self._known:
            self._known[storage] = SavedStorage(storage, self.store)
            if self._keeps_addresses:
                self._held.append(storage)
        found: SavedStorage = self._known[storage]
        return found


class SavedTensor:
    """This base keeps the tensor, but not its values: it has none yet, or hides them."""

    def __init__(self, tensor: torch.Tensor, _: SavedTensors) -> None:
        self._reference = weakref.ref(tensor)
        self._kept: torch.Tensor | None = tensor

    @property
    def living(self) -> torch.Tensor | None:
        return self._reference()

    def tensor(self) -> torch.Tensor:
        """The tensor itself, or an equal one in its place if it has been freed."""
        if (tensor := self.living) is None:
            tensor = self._made_again()
            self._reference = weakref.ref(tensor)
        return tensor

    @property
    def seems_written(self) -> bool:
        """Without a look at its values, so it misses a write by way of `data`."""
        return False

    def put_back(self) -> bool:
        """Returns whether it had been changed. One that has been freed is left to `tensor`."""
        return False

    def _made_again(self) -> torch.Tensor:
        raise NotImplementedError


class _WithValues(SavedTensor):
    def __init__(self, tensor: torch.Tensor, saved: SavedTensors) -> None:
        super().__init__(tensor, saved)
        self._version = version_of(tensor)
        self._requires_grad = tensor.requires_grad if tensor.is_leaf else None

    @property
    def seems_written(self) -> bool:
        return (tensor := self.living) is not None and version_of(tensor) != self._version

    def put_back(self) -> bool:
        if (tensor := self.living) is None:
            return False
        with torch.inference_mode(tensor.is_inference()), torch.no_grad():
            has_changed = self._put_values_back(tensor)
            if self._requires_grad is not None and tensor.requires_grad != self._requires_grad:
                (tensor if tensor.is_leaf else tensor.detach_()).requires_grad_(self._requires_grad)
        if self._version is not None and tensor._version != self._version:
            _set_version(tensor, self._version)  # so that a graph from before still accepts it
        return has_changed

    def _put_values_back(self, tensor: torch.Tensor) -> bool:
        raise NotImplementedError


class _Geometry(NamedTuple):
    dtype: torch.dtype
    offset: int
    shape: torch.Size
    stride: tuple[int, ...]

    @classmethod
    def of(cls, tensor: torch.Tensor) -> "_Geometry":
        return cls(tensor.dtype, int(tensor.storage_offset()), tensor.shape, tensor.stride())

    def byte_range(self) -> tuple[int, int]:
        """From its first element to the end of its last."""
        steps = zip(self.shape, self.stride, strict=True)
        length = 1 + sum((size - 1) * stride for size, stride in steps)
        return self.offset * self.dtype.itemsize, (self.offset + length) * self.dtype.itemsize


class _Strided(_WithValues):
    """Its bytes go back where they were, so views, buckets and CUDA graphs still find them."""

    def __init__(self, tensor: torch.Tensor, saved: SavedTensors) -> None:
        super().__init__(tensor, saved)
        self._geometry = _Geometry.of(tensor)
        self._storage = saved.of_storage(tensor.untyped_storage())
        self._storage.keep(*self._geometry.byte_range())
        is_plain = type(tensor) is torch.Tensor and not (tensor.is_quantized or tensor.is_conj())
        if is_plain and not (tensor.requires_grad or vars(tensor)):
            self._kept = None

    def _put_values_back(self, tensor: torch.Tensor) -> bool:
        is_in_place = tensor.untyped_storage() is self._storage.reference()
        if is_in_place and _Geometry.of(tensor) == self._geometry:
            return self._storage.put_back()
        tensor.data = self._made_again()
        return True

    def _made_again(self) -> torch.Tensor:
        storage, (dtype, *layout) = self._storage.get(), self._geometry
        self._storage.put_back()
        return torch.empty(0, dtype=dtype, device=storage.device).set_(storage, *layout)


class _Wrapper(_WithValues):
    """A subclass such as DTensor, which is saved as the tensors inside it."""

    def __init__(self, tensor: Any, saved: SavedTensors) -> None:
        super().__init__(tensor, saved)
        names, context = tensor.__tensor_flatten__()
        inner = {name: getattr(tensor, name) for name in names}
        self._parts = {n: saved.of(v) for n, v in inner.items() if isinstance(v, torch.Tensor)}
        self._others = {name: value for name, value in inner.items() if name not in self._parts}
        self._kind, self._recipe = type(tensor), (context, tensor.shape, None)
        if not (tensor.requires_grad or tensor.is_nested or isinstance(tensor, nn.Parameter)):
            self._kept, self._recipe = None, (context, tensor.shape, tensor.stride())

    def _put_values_back(self, tensor: torch.Tensor) -> bool:
        has_changed = False
        for name, part in self._parts.items():
            has_changed |= part.put_back()
            if (present := getattr(tensor, name)) is not part.living:  # FSDP pads or pins it once
                present.copy_(part.tensor())
        return has_changed

    def _made_again(self) -> torch.Tensor:
        inner = self._others | {name: part.tensor() for name, part in self._parts.items()}
        tensor: torch.Tensor = self._kind.__tensor_unflatten__(inner, *self._recipe)
        return tensor


class _Sparse(_WithValues):
    """Or any other without a storage of its own. It is copied to the host as it is."""

    def __init__(self, tensor: torch.Tensor, saved: SavedTensors) -> None:
        super().__init__(tensor, saved)
        self._copy = tensor.detach().clone() if tensor.is_cpu else tensor.detach().cpu()

    def _put_values_back(self, tensor: torch.Tensor) -> bool:
        has_changed = version_of(tensor) != self._version
        if has_changed:
            tensor.copy_(self._copy)
        return has_changed


def _kind_for(tensor: torch.Tensor) -> type[SavedTensor]:
    if nn.parameter.is_lazy(tensor) or tensor.is_meta:
        return SavedTensor
    if is_traceable_wrapper_subclass(tensor):
        return _Wrapper
    if type(tensor).__torch_dispatch__ is not torch.Tensor.__torch_dispatch__:
        return SavedTensor
    if tensor.layout != torch.strided or tensor.is_nested or not torch._C._has_storage(tensor):
        return _Sparse
    has_bytes = _Geometry.of(tensor).byte_range()[1] <= tensor.untyped_storage().nbytes()
    return _Strided if has_bytes and tensor.numel() else _Empty


class _Empty(_WithValues):
    """It has no values, but may be given some by way of `data`."""

    def __init__(self, tensor: torch.Tensor, saved: SavedTensors) -> None:
        super().__init__(tensor, saved)
        self._data = tensor.data

    def _put_values_back(self, tensor: torch.Tensor) -> bool:
        has_changed = tensor.shape != self._data.shape
        if has_changed:
            tensor.data = self._data
        return has_changed


def _set_version(tensor: torch.Tensor, version: int) -> None:
    set_version: Any = torch._C._autograd._unsafe_set_version_counter
    with suppress(TypeError):
        return set_version((tensor,), (version,))  # type: ignore[no-any-return]
    set_version(tensor, version)  # before torch 2.7
    return None
