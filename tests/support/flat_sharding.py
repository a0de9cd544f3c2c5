"""Two gloo ranks that train with FSDP1. The argument is a folder."""

import os
import sys

import torch
from torch import distributed, nn
from torch.distributed.fsdp import BackwardPrefetch, FullyShardedDataParallel
from torch.distributed.fsdp.wrap import ModuleWrapPolicy

from support.recording import record, training

# The elements of each unit's shard: half of its own weights.
SHARDS = {"Sequential": 8, "Sequential.1": 32, "Sequential.2": 64, "Sequential.3": 128}
PREFETCHES = {"pre": BackwardPrefetch.BACKWARD_PRE, "post": BackwardPrefetch.BACKWARD_POST}


class Block(nn.Sequential):
    def __init__(self, width):
        super().__init__(nn.Linear(4, width, bias=False), nn.Linear(width, 4, bias=False))


def _train(rank, folder):
    os.environ["GLOO_SOCKET_IFNAME"] = "lo0" if sys.platform == "darwin" else "lo"
    distributed.init_process_group("gloo", f"file://{folder}/store", rank=rank, world_size=2)
    for name, prefetch in PREFETCHES.items():
        model = FullyShardedDataParallel(
            nn.Sequential(nn.Linear(4, 4, bias=False), Block(8), Block(16), Block(32)),
            auto_wrap_policy=ModuleWrapPolicy({Block}),
            device_id=torch.device("cpu"),
            forward_prefetch=name == "pre",
            backward_prefetch=prefetch,
            use_orig_params=name == "pre",
        )
        record(f"{folder}/{name}/{rank}", training(model), 2, record_shapes=True)
    distributed.barrier()
    os._exit(0)  # gloo's threads can hold up a normal exit


if __name__ == "__main__":
    torch.multiprocessing.start_processes(_train, (sys.argv[1],), 2, start_method="fork")
