"""The peaks of common GPUs, by the exact name that a trace gives them.

They are the vendors' figures without sparsity, for one device as torch sees it. They were taken
from these public tables, which cite the vendors' data sheets:

- S: stas00/ml-engineering 744d01e, compute/accelerator/README.md
- L: Lightning-AI/pytorch-lightning 0099032, src/lightning/fabric/utilities/throughput.py
- I: torch 2.13, torch/_inductor/analysis/device_info.py
- T: pytorch/torchtitan b5bcd76, torchtitan/tools/utils.py
- K: karpathy/llm.c 0e69e3a, llmc/mfu.h
- G: winston-zhang-orz/gpu-specs 097f0fb, specs.md
- A: the float8 roofline helper of torchao, with the bandwidth from spheron.network

A name that several models share, such as "NVIDIA H100", is left out. So is any part of a name: an
A10 is no A100. GeForce cards have their rates with float32 accumulation, which torch uses.
"""

from tb_modtime.trace.peaks import Peaks

_TYPES = ("float32", "tf32", "float16", "bfloat16", "float8", "int8", "float4")
_A100 = (19.5, 156, 312, 312, None, 624)
_H100 = (67, 494.7, 989.4, 989.4, 1979, 1979)
_MI300 = (163.4, 653.7, 1307.4, 1307.4, 2614.9, 2614.9)

# The names, GB/s, and TFLOP/s in the order of `_TYPES`. A comment names the sources.
_TABLE: tuple[tuple[tuple[str, ...], float, tuple[float | None, ...]], ...] = (
    (("Tesla V100-SXM2-16GB", "Tesla V100-SXM2-32GB"), 900, (15.7, None, 125)),  # L, G
    (("Tesla V100-PCIE-16GB", "Tesla V100-PCIE-32GB"), 900, (14, None, 112)),  # L, G
    (("Tesla T4",), 300, (8.1, None, 65, None, None, 130)),  # L, G
    (("NVIDIA A10",), 600, (31.2, 62.5, 125, 125, None, 250)),  # L, G
    (("NVIDIA L4",), 300, (30.3, 60, 121, 121, 242, 242)),  # L, G
    (("NVIDIA L40S",), 864, (91.6, 183, 362, 362, 733, 733)),  # S, G
    (("NVIDIA A100-SXM4-40GB", "NVIDIA A100-PCIE-40GB"), 1555, _A100),  # L, G
    (("NVIDIA A100-PG509-200",), 1555, _A100),  # traces show it with 40 GB and an A100's 108 SMs
    (("NVIDIA A100 80GB PCIe",), 1935, _A100),  # S, G
    (("NVIDIA A100-SXM4-80GB",), 2039, _A100),  # S, I
    (("NVIDIA H100 80GB HBM3",), 3350, _H100),  # S, L, I
    (("NVIDIA H100 PCIe",), 2000, (51.2, 378, 756, 756, 1513, 1513)),  # S, L, K
    (("NVIDIA H100 NVL",), 3900, (None, None, None, 835)),  # S, T
    (("NVIDIA H200",), 4800, _H100),  # S, T
    (("NVIDIA B200",), 8000, (80, 1125, 2250, 2250, 4500, 4500, 9000)),  # S, T
    (("NVIDIA GB200",), 8000, (80, 1250, 2500, 2500, 5000, 5000, 10000)),  # S, T
    (("NVIDIA GeForce RTX 3090",), 936, (35.6, 35.6, 71.2, 71.2, None, 284)),  # L, K
    (("NVIDIA GeForce RTX 4090",), 1008, (82.6, 82.6, 165.2, 165.2, 330.3, 660.6)),  # L, K, G
    (("NVIDIA GeForce RTX 5090",), 1792, (104.8, None, 209.5, 209.5, 419, None, 1676)),  # A
    (("AMD Instinct MI300X", "AMD Instinct MI300X OAM"), 5300, _MI300),  # S, I
    (("AMD Instinct MI325X",), 6000, _MI300),  # S, T
    (("AMD Instinct MI355X",), 8000, (157.3, None, 2500, 2500, 5000, 5000, 10100)),  # S, T
)

DEVICE_PEAKS: dict[str, Peaks] = {
    name: Peaks(
        {kind: float(peak) for kind, peak in zip(_TYPES, tflops, strict=False) if peak}, float(gbps)
    )
    for names, gbps, tflops in _TABLE
    for name in names
}
