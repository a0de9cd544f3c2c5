"""Whether a kernel uses a device's matrix units, as far as its name tells."""

import re

_MFMA = r"_MI\d+x\d+|mfma|xdl|_gtcx"
# Markers of matrix instructions: NVIDIA's mma shapes and libraries, and AMD's MFMA.
_TENSOR_CORES = re.compile(
    r"[hsic](884|1688|16816|8816|16832)|[hiwg]mma|tensorop|tensor(size)?\d+x\d+x\d+|xmma|nvjet|tf32"
    r"|flash_(fwd|bwd)(_kernel|_splitkv_kernel|_dq_dk_dv)|FlashAttn(Fwd|Bwd)Sm|fmha_cutlass"
    r"|fmhaSm1\d\d|^(bmm|gemm)_\w*_sm1\d\d[af]?\b|_native_sdpa_sm\d+_flash_[fb]prop|FlashAttention\w{0,8}Sm\d"
    rf"|{_MFMA}"
)
_PLAIN_CORES = re.compile(r"ffma|simt")  # these overrule the name of the library
_NO_MATRIX_UNITS = re.compile(
    r"[sd]gemm|scudnn|gemv|gemmSN|at::native::|cub::|nccl|[dw]grad_(alg\d_)?engine|::bn_|BatchNorm"
)
FP32_PRODUCT = re.compile(r"^(?!.*(fp16|bf16|half)).*(sgemm|gemm_f32f32_f32f32.*ffma)")


def uses_tensor_cores(kernel: str) -> bool | None:
    """Judged by the name, as the trace has no counters. None where the name does not tell."""
    if _PLAIN_CORES.search(kernel):
        return False
    if _TENSOR_CORES.search(kernel):
        return True
    return False if _NO_MATRIX_UNITS.search(kernel) else None


def uses_tf32(kernel: str) -> bool:
    """For a kernel on float32 inputs. AMD's matrix units can also keep the full precision."""
    return "xf32" in kernel.lower() or bool(
        uses_tensor_cores(kernel) and not re.search(_MFMA, kernel)
    )
