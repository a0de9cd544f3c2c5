"""What the tree's text says about the roof."""

from collections.abc import Iterator

from tb_modtime.analysis.roof.roof import ANY_TYPE, Roof
from tb_modtime.analysis.tree.result import (
    NOTABLY_ASSUMED_PERCENT,
    ModuleRow,
    ModuleTree,
    RowFigures,
)
from tb_modtime.model.measurements import PHASES
from tb_modtime.options.tree import TreeOptions
from tb_modtime.wording import duration, percentage, printable, size

_SOURCES = {"table": "from its data sheet", "measured": "as measured", "given": "as given"}


def roof_titles(tree: ModuleTree, options: TreeOptions) -> tuple[list[str], list[str]]:
    """Those to show, which is one at most unless more are asked for, and those that are left."""
    has_bytes = tree.total.bytes or any(row.count("bytes") for row in tree.modules)
    titles = ["Bytes"] if has_bytes else []
    if tree.total.rate and tree.total.rate.least_us:
        titles = ["Of roof", "Least", "Bound", "Formula", "Headroom", "Bytes"]
    wanted = titles if options.wide else ["Of roof", options.sort.title()]
    shown = [title for title in titles if title in wanted]
    return shown, [title for title in titles if title not in shown]


def roof_cells(row: ModuleRow | RowFigures, steps: int) -> dict[str, str]:
    """Nothing is shown where nothing is counted."""
    if isinstance(row, ModuleRow):
        moved, headroom_us = row.count("bytes"), row.headroom_us()
        other_us = sum(getattr(row, phase).without_formula_us or 0 for phase in PHASES)
        time_us = row.total_us("host" if row.forward.device_us is None else "device")
    else:
        moved, headroom_us, other_us = row.bytes, row.headroom_us, row.without_formula_us or 0
        time_us = row.host_us if row.device_us is None else row.device_us
    at_least = "≥" * (100 * other_us >= NOTABLY_ASSUMED_PERCENT * time_us > 0)
    cells = {
        "Bytes": "unknown" if moved is None else at_least + size(moved / steps) if moved else ""
    }
    if (rate := row.rate) and rate.least_us is not None:
        share = percentage(rate.roof_percent or 0, 100)
        is_a_bound = (rate.assumed_percent or 0) >= NOTABLY_ASSUMED_PERCENT
        cells |= {
            "Of roof": f"≤{share.lstrip('<')}" if is_a_bound else share,
            "Least": duration(rate.least_us / steps),
            "Bound": rate.bound or "",
            "Formula": percentage(rate.formula_percent or 0, 100),
            "Headroom": duration((headroom_us or 0) / steps),
        }
    return cells


def roof_remarks(tree: ModuleTree, options: TreeOptions) -> Iterator[str]:
    if (roof := tree.roof) is None:
        return
    if (mfu_percent := tree.total.mfu_percent) is not None:
        at_least = "at least " if tree.total.is_mfu_a_lower_bound else ""
        text = f"MFU: {at_least}{percentage(mfu_percent, 100)}"
        yield f"{text}, so the peak must be too low" if mfu_percent > 100 else text
    if roof.is_known:
        yield f"The roof is that of {_peaks(tree, roof)}."
    elif options.wide or roof.tflops or roof.gbps or tree.total.device_us is not None:
        flags = (("--peak-tflops", roof.tflops), ("--peak-gbps", roof.gbps))
        missing = " and ".join(flag for flag, peak in flags if not peak)
        yield f"No roof, as the peaks of {_device(tree, roof)} are not known: add {missing}."


def _device(tree: ModuleTree, roof: Roof) -> str:
    return printable(roof.device or ("the CPU" if tree.total.device_us is None else "the device"))


def _peaks(tree: ModuleTree, roof: Roof) -> str:
    """Names the type that most models use on such a device."""
    usual = "float32" if roof.tflops_source == "measured" else "bfloat16"
    kind = usual if usual in roof.tflops else max(roof.tflops, key=roof.tflops.__getitem__)
    compute = f"{roof.tflops[kind]:g} TFLOP/s" + ("" if kind == ANY_TYPE else f" in {kind}")
    if roof.tflops_source != roof.gbps_source:
        compute += f" {_SOURCES[str(roof.tflops_source)]}"
    bandwidth = f"{roof.gbps:g} GB/s {_SOURCES[str(roof.gbps_source)]}"
    return printable(f"{_device(tree, roof)}: {compute}, and {bandwidth}")
