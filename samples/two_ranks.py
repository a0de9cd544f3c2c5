"""DDP and FSDP2 in two processes on this machine. Afterwards, try `modtime ranks result/ddp`."""

import os
import sys
import tempfile

import torch
from torch import distributed, nn
from torch.distributed.fsdp import fully_shard

from tb_modtime.samples.loop import profile_training


def make_model() -> nn.Sequential:
    blocks = (nn.Sequential(nn.Linear(256, 256), nn.GELU()) for _ in range(2))
    return nn.Sequential(*blocks, nn.Linear(256, 10))


def train_rank(rank: int, logdir: str, store: str) -> None:
    os.environ.setdefault("GLOO_SOCKET_IFNAME", "lo0" if sys.platform == "darwin" else "lo")
    torch.set_num_threads(1)
    distributed.init_process_group("gloo", f"file://{store}", rank=rank, world_size=2)
    batch = torch.randn(64, 256)

    replicated = nn.parallel.DistributedDataParallel(make_model())
    profile_training(f"{logdir}/ddp", replicated, lambda: replicated(batch).square().mean())

    sharded, mesh = make_model(), distributed.device_mesh.init_device_mesh("cpu", (2,))
    for module in (sharded[0], sharded[1], sharded):
        fully_shard(module, mesh=mesh)
    profile_training(f"{logdir}/fsdp", sharded, lambda: sharded(batch).square().mean())
    distributed.barrier()
    distributed.destroy_process_group()


def train(logdir: str = "result") -> None:
    with tempfile.TemporaryDirectory() as scratch:
        torch.multiprocessing.spawn(train_rank, (logdir, f"{scratch}/store"), nprocs=2)  # type: ignore[attr-defined,no-untyped-call]


if __name__ == "__main__":
    train()
