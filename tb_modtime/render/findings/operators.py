"""The evidence and the advice for operators that are far from their roof."""

from tb_modtime.analysis.findings.evidence import (
    ElementwiseChain,
    Product,
    ProductReason,
    SlowProducts,
    UnfusedAttention,
)
from tb_modtime.analysis.recording_cost import recording_cost
from tb_modtime.model.summary import Summary
from tb_modtime.wording import counted, duration, mean_calls, percentage

OfOperators = ElementwiseChain | UnfusedAttention | SlowProducts

_MOST_NAMES = 8
_NOTABLE_SHARE = 0.02  # of the step
_NOTABLE_EXCESS = 0.1
_ADVICE: dict[ProductReason, str] = {
    "emulated type": "Run the model in float32 on this CPU, without autocast.",
    "float32": "Use torch.autocast. It lowers the precision, so check the results.",
    "alignment": "Pad that size to a multiple of 8, or better of 64, as with a vocabulary.",
    "thin": "Such a product mostly moves memory. Fuse it with its neighbours by "
    "torch.compile, or for inference merge an adapter into its layer.",
    "batch": "Use a larger batch, or join several calls into one.",
}


def operators_evidence(seen: OfOperators, place: str) -> str:
    amount = f"{duration(seen.time_us)}, {percentage(seen.time_us, seen.step_us)} of the step"
    match seen:
        case ElementwiseChain():
            return _of_chains(seen, amount, place)
        case UnfusedAttention():
            scores = "The scores" if seen.has_shapes else "If that is attention, the scores"
            return (
                f"A softmax runs between two batched products. {scores} are written to "
                f"memory and read again. That takes {amount}. The largest part is in {place}."
            )
        case SlowProducts():
            return (
                f"Products that reach {percentage(seen.least_us, seen.time_us)} of their roof, "
                f"{mean_calls(seen.calls)} per step, take {amount}. The largest part is in "
                f"{place}. {_of_one_product(seen.example)}"
            )


def operators_advice(seen: OfOperators, usual: str, summary: Summary) -> str:
    if isinstance(seen, SlowProducts):
        return _ADVICE[seen.example.reason] if seen.example.reason else usual
    if isinstance(seen, UnfusedAttention):
        usual = _on_attention(seen, usual, has_device=summary.has_device)
    return usual if summary.has_device else f"{usual} {_on_a_cpu(summary)}"


def _on_attention(seen: UnfusedAttention, usual: str, *, has_device: bool) -> str:
    if seen.inside == "fast path":
        return (
            "This is the fast path of torch's own layer. Turn that off with "
            "torch.backends.mha.set_fastpath_enabled(False)."
        )
    if seen.inside == "fallback":
        usual = "scaled_dot_product_attention used no fused kernel for these arguments."
        if has_device:
            return f"{usual} Allow only a fused one with sdpa_kernel, and torch says why."
    return usual if has_device else f"{usual} A CPU fuses attention only if it has no dropout."


def _on_a_cpu(summary: Summary) -> str:
    """The profiler's events fragment the heap, so a new tensor often needs fresh pages."""
    text = "On a CPU, expect less than that gain: a fused kernel still computes the same"
    timed = recording_cost(summary, list(summary.working_steps.values()))
    inflated = f"{text}, and the profiler slows operators that allocate."
    if timed is None:
        return inflated
    excess_us = (timed.corrected_us or timed.recorded_us) - timed.unrecorded_us
    if excess_us <= _NOTABLE_EXCESS * timed.unrecorded_us:
        return f"{text}."
    return (
        f"{inflated} Unrecorded steps were {duration(excess_us)} shorter, and any part of that may "
        "have to come off the gain."
    )


def _of_chains(seen: ElementwiseChain, amount: str, place: str) -> str:
    names = ", ".join(seen.operators[:_MOST_NAMES])
    if more := len(seen.operators[_MOST_NAMES:]):
        names += f" and {more} more"
    where = (
        f"In {counted(seen.modules, 'such module')}, chains" if seen.modules > 1 else "Its chains"
    )
    text = f"It runs {names}, each as a pass over memory. {where} take {amount}."
    if seen.bytes_ratio:
        text += f" If each feeds the next, they move {seen.bytes_ratio:.1f} times the bytes needed."
    text += f" {'The largest part is' if seen.modules > 1 else 'It is'} in {place}."
    if seen.next_us >= _NOTABLE_SHARE * seen.step_us:
        text += f" Chains in {seen.next_path} and its like take another {duration(seen.next_us)}."
    return text


def _of_one_product(product: Product) -> str:
    rows, inner, columns, number_type, reason = product
    text = f"One there is {rows}×{inner} by {inner}×{columns}"
    match reason:
        case "emulated type":
            return f"{text}, in {number_type}. The roof is that of float32, which is far quicker."
        case "float32":
            return f"{text}, in float32, which this device is slow in."
        case "alignment":
            return f"{text}, and {inner if inner % 8 else columns} is not a multiple of 8."
        case "batch":
            return f"{text}, and with {counted(rows, 'row')} its batch is too small."
        case "thin":
            return f"{text}, and a size of {min(inner, columns)} is too thin for a kernel's tiles."
        case None:
            return f"{text}."
