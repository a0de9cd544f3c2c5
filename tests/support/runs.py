"""Synthetic runs to compare. Their device events are made up."""

from support.synthetic import drawn


def run_of(folder, *steps, kind="module", **metadata):
    """Each step maps paths to kernel times. On the host, each module takes as long."""
    lines, at = [], 0
    for number, times in enumerate(steps):
        start = at
        for path, us in times.items():
            lines += [f"{at}..{at + us} {kind} {path}", f"{at + 1}..{at + us - 1} aten::mm"]
            lines += [f"{at + 2}..{at + 3} launch {us}@{at}"]
            at += us
        lines.append(f"{start}..{at} ProfilerStep#{number}")
    return drawn(folder, "\n".join(lines), **metadata)


def steps(**times):
    return [
        {f"Net.{name}": us for name, us in zip(times, each, strict=True)}
        for each in zip(*times.values(), strict=True)
    ]


def stack_of(folder, *mlp_us):
    """Three steps of equal blocks, whose `attn` takes 100 µs.

    Each list has the time of each block's `mlp`: in one step, or in all if there is one list.
    """
    by_step = mlp_us if len(mlp_us) > 1 else (mlp_us or ([100] * 12,)) * 3
    modules = [{"path": "Net", "name": "Net", "parent": None, "class": "Net"}]
    for number in range(len(by_step[0])):
        block = len(modules)
        modules.append(
            {"path": f"Net.{number}", "name": str(number), "parent": 0, "class": "Block"}
        )
        modules += (
            {"path": f"Net.{number}.{name}", "name": name, "parent": block, "class": "Linear"}
            for name in ("attn", "mlp")
        )
    table = {
        "format_version": 1,
        "modules": [module | {"parameters": 9} for module in modules],
        "labels": {module["path"]: index for index, module in enumerate(modules)},
    }
    times = (
        {
            f"Net.{number}.{name}": us
            for number, own_us in enumerate(step)
            for name, us in (("attn", 100), ("mlp", own_us))
        }
        for step in by_step
    )
    return run_of(folder, *times, modtime=table)
