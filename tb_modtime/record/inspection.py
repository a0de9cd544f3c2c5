"""What we need to know about a live module. Nothing here changes it or keeps it alive."""

import torch
from torch import nn

# Matched by name, as importing these classes is slow. The value is the attribute that is wrapped.
_WRAPPERS = {
    "DistributedDataParallel": "module",
    "DataParallel": "module",
    "FullyShardedDataParallel": "_fsdp_wrapped_module",
    "ActivationWrapper": "_checkpoint_wrapped_module",
    "OptimizedModule": "_orig_mod",
}
_LONGEST_REPR = 2000  # characters
_LAZY = nn.UninitializedParameter  # has no size yet


def unwrap(module: nn.Module) -> nn.Module:
    """The module inside any number of DDP, FSDP, checkpoint and compile wrappers."""
    if module._modules:
        for base in type(module).__mro__:
            if base.__name__ in _WRAPPERS and base.__module__.startswith("torch."):
                inner = module._modules.get(_WRAPPERS[base.__name__])
                return module if inner is None else unwrap(inner)
    return module


def class_name(module: nn.Module) -> str:
    return describe(module)[0]


def describe(module: nn.Module) -> tuple[str, bool, dict[int, int]]:
    """Its class's name, whether it is TorchScript, and its own parameters' elements by their id."""
    kind = type(module)
    if kind.__bases__[0].__name__ == "FSDPModule":
        kind = kind.__bases__[-1]  # fully_shard derives a class from its own and the user's
    scripted = isinstance(module, torch.jit.ScriptModule)
    sizes = {}
    for _, parameter in module._parameters.items():  # TorchScript has no values()
        if parameter is not None and not isinstance(parameter, _LAZY):
            sizes[id(parameter)] = parameter.numel()
    name = getattr(module, "original_name", kind.__name__) if scripted else kind.__name__
    return name, scripted, sizes


def extra_repr(module: nn.Module) -> str | None:
    """Runs the user's code, so it is called between cycles only and may fail."""
    try:
        text = str(module.extra_repr() or "")
        return text if len(text) <= _LONGEST_REPR else text[:_LONGEST_REPR] + "…"
    except Exception:
        return None


def parameter_bytes(module: nn.Module) -> dict[int, tuple[str, int]] | None:
    """The device and size of its own parameters, by their id. A subclass may refuse to tell."""
    try:
        return {
            id(parameter): (str(parameter.device), _stored_bytes(parameter))
            for _, parameter in module._parameters.items()
            if parameter is not None and not isinstance(parameter, _LAZY)
        }
    except Exception:
        return None


def _stored_bytes(tensor: torch.Tensor) -> int:
    """Of a sharded or quantized subclass, the tensors inside it."""
    if flatten := getattr(tensor, "__tensor_flatten__", None):
        parts = (getattr(tensor, name) for name in flatten()[0])
        return sum(_stored_bytes(part) for part in parts if isinstance(part, torch.Tensor))
    if tensor.is_sparse:
        return _stored_bytes(tensor._values()) + _stored_bytes(tensor._indices())
    return tensor.nbytes


def replica_key(module: nn.Module) -> int:
    """The same for a module and the copies that DataParallel makes of it for each call."""
    return id(module._forward_hooks)


def is_compiler_graph(module: nn.Module) -> bool:
    """Whether this is a graph that torch.compile runs, rather than a part of the user's model."""
    return isinstance(module, torch.fx.GraphModule) and all(
        isinstance(part, torch.fx.GraphModule) and not part._parameters for part in module.modules()
    )
