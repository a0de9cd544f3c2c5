"""Every kind of finding, declared once. The sentences and the reference are made from this."""

from typing import NamedTuple

from tb_modtime.analysis.findings.problem import FindingCode


class FindingKind(NamedTuple):
    code: FindingCode
    title: str
    meaning: str  # when it is reported
    advice: str  # the usual one; the evidence may call for more, or for other advice


_KINDS = (
    FindingKind(
        "host_bound",
        "The host cannot keep the device busy",
        "There is a device, and host work other than data loading and compiling holds the step up "
        "for a third of its time.",
        "Give the host less to do: use torch.compile (mode='reduce-overhead' adds CUDA graphs) or "
        "a larger batch, and move other Python out of the loop. A faster GPU would not help this "
        "part.",
    ),
    FindingKind(
        "tiny_kernels",
        "Many tiny kernels keep the device waiting",
        "At least 50 kernels per step run for under 10 µs, and the device idles for a tenth of the "
        "step while it waits for their launches.",
        "Launch fewer kernels: use torch.compile, CUDA graphs, a fused optimizer or a larger "
        "batch.",
    ),
    FindingKind(
        "host_sync",
        "The host blocks until the device has caught up",
        "The host waits for the device in a synchronise or a blocking copy.",
        "After each wait the device has nothing queued. Keep values on the device: avoid .item(), "
        ".cpu(), nonzero() and branching on a tensor, and copy from pinned memory with "
        "non_blocking=True.",
    ),
    FindingKind(
        "data_stall",
        "Starved by the DataLoader",
        "The loop waits for batches for a tenth of the step, and for at least 1 ms per step.",
        "Raise the DataLoader's num_workers, and set pin_memory=True for a GPU. If workers are "
        "already busy, decode and transform the data ahead of time.",
    ),
    FindingKind(
        "exposed_communication",
        "Communication is not hidden behind computation",
        "Collectives, sends and receives hold the step up for a tenth of its time.",
        "Communicate less or earlier: a larger batch, no_sync() while accumulating gradients, "
        "DDP's bucket_cap_mb or bf16_compress_hook, FSDP's prefetching, or async_op=True.",
    ),
    FindingKind(
        "imbalance",
        "The ranks do not work equally long",
        "Balancing the ranks of a job would gain over 5% of the step.",
        "Give each rank the same work in each step: batch by tokens or group samples by length, "
        "move layers between a pipeline's stages, and take logging off one rank. If one rank is "
        "slower at the same work, check its machine.",
    ),
    FindingKind(
        "heavy_optimizer",
        "The optimizer takes much of the step",
        "The optimizer holds the step up for a tenth of its time. If it is fused already, the gain "
        "is at its roof.",
        "Pass fused=True or foreach=True to the optimizer. A larger batch, or accumulating "
        "gradients, spreads its cost over more samples.",
    ),
    FindingKind(
        "unnamed_time",
        "Much of the step has no name",
        "Work that is in no module, range or function holds the step up for a quarter of its time.",
        "Find out what it is, as only making that faster gains anything.",
    ),
    FindingKind(
        "unexplained_wait",
        "The step waits for something that the trace does not explain",
        "For a tenth of the step, no recorded event accounts for the waiting.",
        "The device may be busy with work that was not recorded: kernels that began before the "
        "recording, some kernels of a CUDA graph, or another process. Call "
        "torch.cuda.synchronize() before recording begins, record once without CUDA graphs, and "
        "look for other processes in nvidia-smi.",
    ),
    FindingKind(
        "fp32_matmul",
        "Large fp32 matrix products do not use tensor cores",
        "On an NVIDIA device with tensor cores, fp32 products of 100 µs or more run without them "
        "for 5% of the step. With shapes, the gain assumes that they reach the roof of float16.",
        "Use torch.autocast or, from the A100 on, torch.set_float32_matmul_precision('high'). Both "
        "lower the precision, so check the results.",
    ),
    FindingKind(
        "elementwise_chain",
        "A module runs a chain of elementwise operators",
        "A module runs three or more elementwise operators in a row, each of them a pass over "
        "memory. It is reported for the class whose chains take longest. The gain assumes that a "
        "chain then reads its inputs and writes its result once.",
        "Use torch's own operator if there is one, such as F.gelu, F.silu or on a GPU F.rms_norm. "
        "Otherwise fuse the chain with torch.compile.",
    ),
    FindingKind(
        "unfused_attention",
        "Attention is computed unfused",
        "A softmax runs between two batched products, and any shapes fit. The gain assumes one "
        "kernel that does the "
        "same products, and never stores the scores.",
        "Use F.scaled_dot_product_attention, or in transformers attn_implementation='sdpa'. For "
        "nn.MultiheadAttention, pass need_weights=False.",
    ),
    FindingKind(
        "slow_product",
        "Matrix products run far below their roof",
        "Products reach under a quarter of their roof, and take 5% of the step. It needs shapes "
        "and the device's peaks. The gain assumes that they reach the roof.",
        "The shapes show no reason. Try fewer and larger products, as by joining layers that have "
        "the same input, or torch.compile with mode='max-autotune'.",
    ),
    FindingKind(
        "allocator_stall",
        "The allocator stalls the step",
        "The host spends time in cudaMalloc, cudaFree or their HIP twins, which can also wait for "
        "the device.",
        "Once torch's cache has warmed up it needs neither, so record later steps. If they go on, "
        "take torch.cuda.empty_cache() out of the loop, pad inputs to a few fixed sizes, and leave "
        "more memory free. PYTORCH_CUDA_ALLOC_CONF=expandable_segments:True helps with changing "
        "sizes.",
    ),
    FindingKind(
        "slow_launch",
        "A kernel's first launch is slow",
        "The first launch of a kernel keeps the host busy and the device idle for at least 5 ms.",
        "It usually loads or compiles the kernel, so record after a warm-up step. If it takes "
        "seconds in every run, check that torch was built for this GPU's architecture.",
    ),
    FindingKind(
        "slow_first_call",
        "A first call is far slower than the rest",
        "The first call of an operator or module takes 10 times as long on the host as any later "
        "one. The extra time is at least 5 ms, and a tenth of the steps' time.",
        "This is usually one-off work: loading a library, autotuning or compiling. If so, record "
        "after a warm-up step, so that it stays out of the means.",
    ),
    FindingKind(
        "slow_step",
        "Far slower than the rest",
        "A step takes 3 times as long as the median step. The extra time is at least 5 ms, and a "
        "tenth of the steps' time. You are not advised to leave out a delay that may come back: "
        "one outside the model, as in data loading, one in a step with more calls or larger "
        "inputs, one that returns after a usual step, or any after the warm-up of `modtime run` "
        "or `measure`.",
        "If this is start-up work, such as autotuning or compiling, leave it out of the means or "
        "give the schedule more warm-up steps. If it comes back in a longer recording, it is part "
        "of the job: look at that step alone.",
    ),
    FindingKind(
        "compiling",
        "torch.compile compiled during the recording",
        "torch.compile compiles for at least 5 ms during the recording.",
        "Record after the model has run once. If it compiles in later steps too, run with "
        "TORCH_LOGS=recompiles to see why: changing shapes are the usual cause.",
    ),
    FindingKind(
        "device_not_recorded",
        "A GPU is present, but none of its work was recorded",
        "The trace lists a GPU, but has none of its work.",
        "Add ProfilerActivity.CUDA to the profiler's activities. If it is there, check that the "
        "model is on the GPU, and look for a CUPTI error in the program's output.",
    ),
)
FINDING_KINDS = {kind.code: kind for kind in _KINDS}
