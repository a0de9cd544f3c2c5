"""How close the corrected step is to the step without the profiler.

    python benchmarks/correction.py [--processes N] [--rounds N] [--only TEXT] [--column TEXT]

Each model and set of options gets a few fresh processes, as each measures the cost once. There,
steps without the profiler alternate with recordings. The table has the medians of the ratios
within each round.
"""

import argparse
import multiprocessing
import tempfile
import warnings
from collections import Counter, defaultdict
from collections.abc import Iterable
from time import perf_counter, perf_counter_ns
from typing import Any

import numpy as np
import torch
from public_models import LIBRARIES, WORKLOADS, Workload
from torch import nn
from torch.utils._pytree import tree_leaves
from workloads import record

from tb_modtime import load, modtime_handler
from tb_modtime.analysis.selection import selected_rows
from tb_modtime.model.measurements import Phase

OPTIONS = {
    "Default": {},
    "Shapes and memory": {"record_shapes": True, "profile_memory": True},
    "Stacks": {"with_stack": True},
}
STEPS = 3
LARGE_SHARE = 0.2
SETTLING_SECONDS = 0.03
STEP = "the step"


def top_modules(model: nn.Module) -> dict[str, nn.Module]:
    """The children of the root that can be called. A list of modules stands for its members."""
    return {
        f"{name}.{index}" if isinstance(child, nn.ModuleList) else name: member
        for name, child in model.named_children()
        for index, member in enumerate(child if isinstance(child, nn.ModuleList) else [child])
    }


class ModuleTimer:
    """Times modules without the profiler.

    Autograd runs its nodes from the last that was made to the first. So a module's backward begins
    with the node of its newest output, and ends before that of its newest input.
    """

    def __init__(self, modules: dict[str, nn.Module]) -> None:
        self.total_ns: Counter[str] = Counter()
        self.is_on = False
        self._in_backward: dict[str, int] = {}  # since when
        for name, module in modules.items():
            module.forward = self._timed(name, module.forward)
        backward = torch.Tensor.backward

        def timed_backward(loss: torch.Tensor) -> None:
            backward(loss)
            for name in list(self._in_backward):
                self._leave(name)

        torch.Tensor.backward = timed_backward

    def _timed(self, name: str, forward: Any) -> Any:
        def timed(*args: Any, **kwargs: Any) -> Any:
            if not self.is_on:
                return forward(*args, **kwargs)
            start_ns = perf_counter_ns()
            result = forward(*args, **kwargs)
            self.total_ns[name] += perf_counter_ns() - start_ns
            if torch.is_grad_enabled():
                before_newest([args, kwargs], lambda _: self._leave(name))
                before_newest(result, lambda _: self._enter(name))
            return result

        return timed

    def _enter(self, name: str) -> None:
        self._in_backward[name] = perf_counter_ns()

    def _leave(self, name: str) -> None:
        if name in self._in_backward:
            self.total_ns[name] += perf_counter_ns() - self._in_backward.pop(name)


def before_newest(values: Any, hook: Any) -> None:
    if nodes := [each.grad_fn for each in tree_leaves(values) if getattr(each, "grad_fn", None)]:
        max(nodes, key=lambda node: node._sequence_nr()).register_prehook(hook)


def without_profiler_us(workload: Workload, timer: ModuleTimer) -> dict[str, float]:
    """Means per step, once the steps are steady. Those that time the modules have hooks."""
    steady = perf_counter() + SETTLING_SECONDS
    while perf_counter() < steady:
        workload.step()
    timer.total_ns, timer.is_on = Counter(), True
    for _ in range(STEPS):
        workload.step()
    timer.is_on, start_ns = False, perf_counter_ns()
    for _ in range(STEPS):
        workload.step()
    times_ns = {STEP: perf_counter_ns() - start_ns, **timer.total_ns}
    return {name: time_ns / 1000 / STEPS for name, time_ns in times_ns.items()}


def recorded_us(folder: str, names: Iterable[str], *, as_recorded: bool) -> dict[str, float]:
    """Like the timer's, a module's backward runs from its first node to its last.

    That includes autograd's own time between nodes, which the tree counts as "other".
    """
    profile = load(folder)
    tree = profile.tree(as_recorded=as_recorded).to_dict()
    forward_us = {
        row["path"].partition(".")[2]: row["forward"]["host_us"] for row in tree["modules"]
    }
    events = profile._events.as_recorded() if as_recorded else profile._events
    rows, host = events.attribution.rows, events.attribution.host
    times_us = {STEP: tree["total"]["step_us"]}
    for name in names:
        is_its = selected_rows(rows, (name,))[host.row] & (host.phase == Phase.BACKWARD)
        by_step = (np.flatnonzero(is_its & (host.step == step)) for step in range(STEPS))
        backward_ns = sum(
            host.length_ns[each[0] : each[-1] + 1].sum() for each in by_step if len(each)
        )
        times_us[name] = forward_us[name] + backward_ns / 1000
    return {name: time_us / STEPS for name, time_us in times_us.items()}


# A name, its share, and its time as recorded and corrected.
Ratios = tuple[str, float, float, float]


def ratios(model: str, options: str, rounds: int) -> list[Ratios]:
    """Of the step and of each top-level module in each round, to the time without the profiler."""
    torch.set_num_threads(1)
    warnings.simplefilter("ignore")
    workload, found = WORKLOADS[model](), []
    timer = ModuleTimer(top_modules(workload.model))
    for _ in range(3):
        workload.step()
    for _ in range(rounds):
        true_us = without_profiler_us(workload, timer)
        with tempfile.TemporaryDirectory() as folder:
            record(workload.step, STEPS, modtime_handler(folder), **OPTIONS[options])
            recorded, corrected = (
                recorded_us(folder, timer.total_ns, as_recorded=each) for each in (True, False)
            )
        found += [
            (name, us / true_us[STEP], recorded[name] / us, corrected[name] / us)
            for name, us in true_us.items()
        ]
    return found


def medians(found: list[Ratios]) -> dict[str, list[float]]:
    by_name = defaultdict(list)
    for name, *figures in found:
        by_name[name].append(figures)
    return {name: np.median(figures, axis=0).tolist() for name, figures in by_name.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--processes", type=int, default=3, help="for each cell of the table")
    parser.add_argument("--rounds", type=int, default=11, help="in each process")
    parser.add_argument("--only", default="", help="the models with this in their name")
    parser.add_argument("--column", default="", help="the columns with this in their title")
    arguments = parser.parse_args()
    titles = [title for title in OPTIONS if arguments.column in title]
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["__main__", *LIBRARIES])
    print(f"| Model | {' | '.join(titles)} |\n{'|---' * (len(titles) + 1)}|")
    for model in filter(lambda name: arguments.only in name, WORKLOADS):
        found = defaultdict(list)
        with context.Pool(1, maxtasksperchild=1) as pool:
            for options in titles * arguments.processes:
                found[options] += pool.apply(ratios, (model, options, arguments.rounds))
        columns = list(map(medians, found.values()))
        for name in columns[0]:
            if max(column[name][0] for column in columns) > LARGE_SHARE:
                cells = (f"{each[name][1]:.2f} → {each[name][2]:.2f}" for each in columns)
                label = model if name == STEP else f"&emsp;`{name}`"
                print(f"| {label} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
