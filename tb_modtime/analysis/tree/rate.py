"""How fast a row works, from the sums of its phases."""

from tb_modtime.analysis.roof.sums import bound_of
from tb_modtime.analysis.tree.result import PhaseTimes, Rate
from tb_modtime.model.measurements import WorkClock


def rate_of(phases: list[PhaseTimes], peak_tflops: float | None) -> Rate | None:
    def total(field: str) -> float:
        return sum(getattr(phase, field) or 0 for phase in phases)

    are_flops_known = all(phase.counted_host_us is not None for phase in phases)
    flops, formula_us = total("flops") if are_flops_known else 0, total("formula_us")
    if not flops and not formula_us:
        return None
    roof_clock: WorkClock = "host" if phases[0].device_us is None else "device"
    clock: WorkClock = "host" if flops and not total("counted_device_us") else roof_clock
    if not (whole_us := total(f"{clock}_us")):
        return None
    per_second = 1e6 * flops / whole_us
    covered_percent = min(100 * total(f"counted_{clock}_us") / whole_us, 100)
    least_us, measured_us = total("least_us"), total(f"{roof_clock}_us")
    has_roof = bool(formula_us and measured_us)
    by_bound_us = total("compute_bound_us"), total("memory_bound_us")
    assumed_us = round(max(least_us - sum(by_bound_us), 0), 3)
    return Rate(
        clock=clock,
        flops_per_second=per_second if flops else None,
        covered_percent=covered_percent if flops else None,
        utilisation_percent=100 * per_second / (1e12 * peak_tflops)
        if peak_tflops and flops
        else None,
        least_us=least_us if has_roof else None,
        bound=bound_of(*by_bound_us) if has_roof else None,
        roof_percent=100 * least_us / measured_us if has_roof else None,
        formula_percent=min(100 * formula_us / measured_us, 100) if has_roof else None,
        assumed_percent=100 * assumed_us / measured_us if has_roof else None,
    )
