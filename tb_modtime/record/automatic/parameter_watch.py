"""Notices that a script has changed its model's parameters without torch.optim.

It reads no value, so no device is waited for. A write in place raises a tensor's version. A write
to `.data` leaves no such sign, but the script then throws the gradients away.
"""

import weakref
from typing import NamedTuple

import torch
from torch import nn

from tb_modtime.record.automatic.root_calls import Root
from tb_modtime.record.unobserved import unobserved


class _Versions(NamedTuple):
    parameter: int
    gradient: int | None


class ParameterWatch:
    """Watches the first and the last trainable parameter of the largest model that has any."""

    def __init__(self) -> None:
        self.model: Root | None = None
        self.is_expected = False  # a backward pass has ended, and no update has been seen since
        # Not references to the tensors, which would make `torch.utils.swap_tensors` fail.
        self._places: list[tuple[weakref.ref[nn.Module], str]] = []
        self._after_backward: list[_Versions] = []
        self._clears_before_backward = False  # too late to be seen, so each pass has its update

    def consider(self, root: Root, module: nn.Module) -> None:
        """For a root that runs with gradients for the first time."""
        model = self.model
        if model and model.reference() is not None and model.parameters >= root.parameters:
            return
        with unobserved():
            places = [
                (weakref.ref(part), name)
                for part in nn.Module.modules(module)
                for name, parameter in part._parameters.items()
                if parameter is not None and parameter.requires_grad
            ]
        if places:
            self.model, self._places = root, [places[0], places[-1]]
            self.is_expected = False

    def backward_ended(self, *, accumulates: bool) -> None:
        before, self._after_backward = self._after_backward, self._versions()
        if self.is_expected and accumulates:  # adding to a gradient would have raised its version
            self._clears_before_backward |= any(
                then.gradient is not None and now.gradient == then.gradient == 0
                for then, now in zip(before, self._after_backward, strict=False)
            )
        self.is_expected = bool(self._after_backward)

    def has_changed(self, *, may_be_unseen: bool) -> bool:
        """Unless it `may_be_unseen`, only a parameter's version counts as a sign.

        A model in eval mode is not trained when its gradients are thrown away, as in an attack.
        """
        pairs = list(zip(self._after_backward, self._versions(), strict=False))
        if any(now.parameter != then.parameter for then, now in pairs):
            return True
        module = self.model.reference() if self.model else None
        if not (may_be_unseen and getattr(module, "training", False)):
            return False
        return self._clears_before_backward or any(now != then for then, now in pairs)

    def _versions(self) -> list[_Versions]:
        versions = []
        with torch._C.DisableTorchFunction():
            for reference, name in self._places:
                owner = reference()
                parameter = None if owner is None else dict(owner._parameters.items()).get(name)
                if parameter is not None and parameter.is_leaf and not parameter.is_inference():
                    gradient = parameter.grad
                    gradient_version = None if gradient is None else gradient._version
                    versions.append(_Versions(parameter._version, gradient_version))
        return versions
