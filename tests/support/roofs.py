"""Synthetic operators with typed inputs, run back to back on a made-up GPU."""

from itertools import count

from tb_modtime import load

from support.synthetic import NODE, span, write_trace

A100 = "NVIDIA A100-SXM4-80GB"  # 19.5, 156 and 312 TFLOP/s in float32, TF32 and 16 bits; 2039 GB/s
BF16, F32 = "c10::BFloat16", "float"


def op(name, us, *shapes, dtype=BF16, values=None, kernel="k"):
    """An operator with one kernel. A shape of None is an input that is no tensor."""
    args = {
        "Input Dims": [shape or [] for shape in shapes],
        "Input type": ["Scalar" if shape is None else dtype for shape in shapes],
    }
    if values:
        args["Concrete Inputs"] = list(map(str, values))
    return name if "::" in name else f"aten::{name}", us, args, kernel


def step_events(layers, backward=None, *, on_device=True, shapes=True):
    """`layers` has each module's operators by its path, and `backward` those of its one node.

    On a device, each launch takes 2 µs and the first kernel starts at 4 µs. The step ends in a
    synchronise. Without a device, operators follow each other with no time in between.
    """
    events, links, host_us, device_us = [], count(1), 0, 4

    def run(operators, **first_args):
        nonlocal host_us, device_us
        for name, us, args, kernel in operators:
            end_us = host_us + (2 if on_device else us)
            events.append(span(name, host_us, end_us, **(args if shapes else {}), **first_args))
            if on_device:
                link = {"correlation": next(links)}
                events.append(span("cudaLaunchKernel", host_us + 1, end_us, "cuda_runtime", **link))
                events.append(span(kernel, device_us, device_us + us, "kernel", 7, **link))
                events[-1]["cat"] = "gpu_memcpy" if kernel.startswith("Memcpy") else "kernel"
                device_us += us
            host_us, first_args = end_us, {}

    for sequence, (path, operators) in enumerate(layers.items()):
        start_us = host_us
        run(operators, **{"Sequence number": sequence, "Fwd thread id": 0})
        events.append(span(f"modtime: {path}", start_us, host_us))
    for path, operators in (backward or {}).items():
        start_us = host_us
        run(operators)
        link = {"Sequence number": list(layers).index(path), "Fwd thread id": 1}
        events.append(span(NODE + "SomeBackward0", start_us, host_us, **link))
    if on_device:
        events.append(span("cudaDeviceSynchronize", host_us, device_us, "cuda_runtime"))
    # A module's marker comes before an operator that has the same start and end.
    events.sort(key=lambda event: not event["name"].startswith(("modtime", NODE)))
    return [span("ProfilerStep#1", 0, device_us if on_device else host_us), *events]


def write_step(path, layers, backward=None, *, device=A100, shapes=True, **metadata):
    """`device` is its name, or None for the CPU."""
    if device:
        metadata.setdefault("deviceProperties", [{"name": device, "computeMajor": 8}])
    events = step_events(layers, backward, on_device=bool(device), shapes=shapes)
    return write_trace(path, events, **metadata)


def one_step(folder, layers, backward=None, **options):
    return load(write_step(folder / "synthetic.pt.trace.json", layers, backward, **options))


def rows_of(profile, **options):
    return {row["path"]: row for row in profile.tree(**options).to_dict()["modules"]}


def findings_of(profile, **options):
    return {each["code"]: each for each in profile.overview(**options).to_dict()["findings"]}
