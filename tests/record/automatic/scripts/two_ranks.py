"""`two_ranks.py FOLDER` says for each kind of job whether `measure` in its midst changes it."""

import gc
import os
import sys
import weakref

import torch
from torch import distributed, nn
from torch.distributed.algorithms.ddp_comm_hooks.powerSGD_hook import PowerSGDState, powerSGD_hook
from torch.distributed.fsdp import fully_shard
from torch.distributed.optim import ZeroRedundancyOptimizer

from tb_modtime import measure


def local(tensor):
    return (tensor.to_local() if hasattr(tensor, "to_local") else tensor).detach().clone()


def job(kind, measured):
    torch.manual_seed(0)
    model = nn.Sequential(nn.Linear(4, 7), nn.Tanh(), nn.Linear(7, 3))
    x = torch.randn(5, 4) + distributed.get_rank()
    if kind == "fsdp":
        fully_shard(model[0])
        fully_shard(model)
    else:
        model = nn.parallel.DistributedDataParallel(model, gradient_as_bucket_view=True)
    if kind == "powersgd":
        model.register_comm_hook(PowerSGDState(None, start_powerSGD_iter=2), powerSGD_hook)
    parameters = list(model.parameters())
    if kind == "zero":
        optimizer = ZeroRedundancyOptimizer(parameters, torch.optim.Adam)
    else:
        optimizer = torch.optim.Adam(parameters)
    copies = []

    def step():
        optimizer.zero_grad()
        copies.append(sum(each() is not None for each in old_gradients))
        model(x).square().sum().backward()
        optimizer.step()

    states, old_gradients = [], []
    for number in range(5):
        model(x).square().sum().backward()
        if measured and number in (0, 3):
            addresses = [each.grad.data_ptr() for each in parameters if kind != "fsdp"]
            old_gradients = [weakref.ref(each.grad) for each in parameters if kind == "fsdp"]
            profile = measure(step) if measured == "step" else measure(model, x)
            assert "could not be put back" not in str(profile.tree().to_dict()["notes"])
            assert not any(copies), "it kept the old shards of the gradients alive"
            if number:  # DDP makes new buckets after its first step
                assert addresses == [each.grad.data_ptr() for each in parameters if kind != "fsdp"]
        states += [local(each.grad) for each in parameters]
        optimizer.step()
        optimizer.zero_grad(set_to_none=False)
        states += map(local, parameters)
    return states


def rank(number, folder):
    os.environ["GLOO_SOCKET_IFNAME"] = "lo"
    torch.set_num_threads(1)
    distributed.init_process_group("gloo", f"file://{folder}/store", rank=number, world_size=2)
    for kind in ("ddp", "powersgd", "zero", "fsdp"):
        expected = job(kind, None)
        gc.freeze()  # spares each measurement a walk through all that the imports have made
        for measured in ("step", "model"):
            is_same = all(map(torch.equal, job(kind, measured), expected))
            assert is_same, (kind, measured)
            if number == 0:
                print("same")
    distributed.destroy_process_group()


if __name__ == "__main__":
    torch.multiprocessing.start_processes(rank, (sys.argv[1],), 2, start_method="fork")
