"""What the tree's text says about the roof."""

from collections.abc import Iterator

from tb_modtime.analysis.roof.roof import ANY_TYPE, Roof
from tb_modtime.analysis.tree.result import ModuleTree, Rate
from tb_modtime.options.tree import TreeOptions
from tb_modtime.wording import duration, percentage, printable, size

MORE_ROOF_TITLES = ("Least", "Bound", "Formula", "Headroom", "Bytes")

NOTABLY_ASSUMED_PERCENT = 5
_SOURCES = {"table": "from its data sheet", "measured": "as measured", "given": "as given"}


def roof_titles(tree: ModuleTree, options: TreeOptions) -> list[str]:
    """Only one, unless more are asked for."""
    if not (tree.total.rate and tree.total.rate.least_us):
        has_bytes = tree.total.bytes or any(row.count("bytes") for row in tree.modules)
        return ["Bytes"] if options.wide and has_bytes else []
    if options.wide:
        return ["Of roof", *MORE_ROOF_TITLES]
    return ["Of roof", "Headroom"] if options.sort == "headroom" else ["Of roof"]


def roof_cells(
    rate: Rate | None, moved: int | None, headroom_us: float | None, steps: int
) -> dict[str, str]:
    """Nothing is shown where nothing is counted."""
    cells = {"Bytes": "unknown" if moved is None else size(moved / steps) if moved else ""}
    if rate and rate.least_us is not None:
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
    if tree.total.mfu_percent is not None:
        yield f"MFU: {percentage(tree.total.mfu_percent, 100)}"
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
