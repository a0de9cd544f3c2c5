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


def unwrap(module: nn.Module) -> nn.Module:
    """The module inside any number of DDP, FSDP, checkpoint and compile wrappers."""
    while (attribute := _wrapped_attribute(type(module))) is not None:
        inner = module._modules.get(attribute)
        if inner is None:
            break
        module = inner
    return module


def class_name(module: nn.Module) -> str:
    if is_scripted(module):
        return str(getattr(module, "original_name", type(module).__name__))
    # fully_shard swaps the class for one derived from FSDPModule and the user's own.
    bases = type(module).__bases__
    if len(bases) == 2 and bases[0].__name__ == "FSDPModule":
        return bases[1].__name__
    return type(module).__name__


def children(module: nn.Module) -> list[tuple[str, nn.Module]]:
    return [(name, unwrap(child)) for name, child in module._modules.items() if child is not None]


def own_parameters(module: nn.Module) -> dict[int, int]:
    """Elements of each parameter by its id. A lazy parameter has none yet."""
    return {
        id(parameter): parameter.numel()
        for _, parameter in module._parameters.items()  # TorchScript has no values()
        if parameter is not None and not isinstance(parameter, nn.UninitializedParameter)
    }


def replica_key(module: nn.Module) -> int:
    """The same for a module and the copies that DataParallel makes of it for each call."""
    return id(module._forward_hooks)


def is_scripted(module: nn.Module) -> bool:
    return isinstance(module, torch.jit.ScriptModule)


def is_compiler_graph(module: nn.Module) -> bool:
    """Whether this is a graph that torch.compile runs, rather than a part of the user's model."""
    return isinstance(module, torch.fx.GraphModule) and all(
        isinstance(part, torch.fx.GraphModule) and not part._parameters for part in module.modules()
    )


def _wrapped_attribute(module_type: type) -> str | None:
    for base in module_type.__mro__:
        if base.__name__ in _WRAPPERS and base.__module__.startswith("torch."):
            return _WRAPPERS[base.__name__]
    return None
