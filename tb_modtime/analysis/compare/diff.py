"""What changed between two runs, and which modules and operators are behind it."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from msgspec.structs import replace

from tb_modtime.analysis.arrange import Clock, choose_clock
from tb_modtime.analysis.compare import noise
from tb_modtime.analysis.compare.alignment import Pair, align
from tb_modtime.analysis.compare.changes import (
    Cause,
    Change,
    Diff,
    ModuleChange,
    OperatorChange,
    Part,
    Side,
    Status,
)
from tb_modtime.analysis.compare.gate import Measure, gate
from tb_modtime.analysis.compare.noise import Floor, Samples
from tb_modtime.analysis.compare.same_work import (
    only_one_is_compiled,
    same_work_us,
    within_allowance_us,
)
from tb_modtime.analysis.findings.of_steps import elapsed_ns
from tb_modtime.analysis.names import short_name
from tb_modtime.analysis.operator_sums import ByStep
from tb_modtime.analysis.parts import has_compiled_code
from tb_modtime.analysis.selection import PHASE_NAMES, RESULT_VERSION, Selected, Selection
from tb_modtime.analysis.steps import StepChoice, steps_for_a_mean
from tb_modtime.analysis.summary import Summary
from tb_modtime.attribute.owners import OUTSIDE_NAMES, Outside, Phase
from tb_modtime.errors import ModtimeError
from tb_modtime.trace.columns import Ints
from tb_modtime.trace.notes import Note

DEFAULT_NOISE_PERCENT = 100.0

_STATUSES: dict[int, Status] = {1: "slower", -1: "faster", 0: "same"}
# By clock: the least change as a fraction of a row's own time, and as a fraction of the step.
_FLOORS = {"host": (0.1, 0.02), "device": (0.03, 0.001)}
_LEAST_CHANGE_OF_A_STEP = {"host": 0.05, "device": 0.01}
_JITTER_OF_A_STEP_US = 500
_USUAL_PART_OF_NOISE = 0.5  # a gate allows for all of it, and a status for this much
_PART_OF_THE_LARGEST_CHANGE = 0.25
_NEGLIGIBLE_BESIDE_THE_LARGEST = 0.1
_OPERATORS_PER_CAUSE = 3
_NOTABLE_PART = 0.05  # of a cause's change
_NO_OPERATOR = {"host": "Python, launches and other code", "device": "launches in no operator"}
_NOTES_TO_PASS_ON = ("several_recordings", "cut_off", "dropped_events", "trace_ignored")


@dataclass(frozen=True)
class Run:
    path: str
    summary: Summary
    steps: StepChoice = None

    @cached_property
    def selected(self) -> Selected:
        try:
            chosen = steps_for_a_mean(self.summary.steps, self.steps)
            return Selected(self.summary, Selection(steps=chosen))
        except ModtimeError as error:
            raise ModtimeError(f"{self.path}: {error}") from None


def diff(
    base: Run,
    new: Run,
    clock: Clock | None = None,
    limit_percent: float | None = None,
    noise_percent: float = DEFAULT_NOISE_PERCENT,
) -> Diff:
    """`noise_percent` is how much longer the same work may take on the host in another run."""
    for name, percent in (("limit", limit_percent or 0), ("noise", noise_percent)):
        if not 0 <= percent < float("inf"):
            raise ModtimeError(f"the {name} is a percentage from 0, not {percent}")
    runs = (base, new)
    by = choose_clock(clock, has_device=all(run.selected.has_device for run in runs))
    alignment = align(base.summary.modules, new.summary.modules)
    pairs = alignment.pairs
    # The outside rows come last, where their negative codes point.
    rows = [np.append(it, np.arange(-len(Outside), 0)) for it in alignment.row_of_module]
    own = [_own_times(run, row, len(pairs), by) for run, row in zip(runs, rows, strict=True)]
    totals = [_with_descendants(it, pairs) for it in own]
    whole = [it.sum(axis=(0, 1)) for it in own]
    steps = [elapsed_ns(run.selected) / 1000 for run in runs]

    on_host = [
        _own_times(run, row, len(pairs), "host").sum(axis=1)
        for run, row in zip(runs, rows, strict=True)
    ]
    summaries = [run.summary for run in runs]
    may_vary = same_work_us(summaries, rows, pairs, on_host[0].mean(axis=1)) * noise_percent / 100

    def excused_us(part: float) -> float:
        jitter_us = _JITTER_OF_A_STEP_US * noise_percent / 100
        return within_allowance_us(on_host, part * may_vary) + part * jitter_us

    of_itself, of_step = _FLOORS[by]
    floor = Floor(of_itself, of_step * min(float(np.median(it)) for it in whole))
    step_us = _LEAST_CHANGE_OF_A_STEP["host"] * float(np.median(steps[0]))
    step_floor = Floor(0, excused_us(_USUAL_PART_OF_NOISE) + step_us)
    whole_floor, row_floors = Floor(_LEAST_CHANGE_OF_A_STEP["device"], 0), np.zeros_like(may_vary)
    if by == "host":
        is_steady = not noise.directions(whole[0], whole[1], step_floor)
        whole_floor, row_floors = step_floor, may_vary if is_steady else _row_floors(own, may_vary)
    modules, outside, phases = _rows(pairs, own, totals, floor, row_floors)
    if only_one_is_compiled(*summaries):
        modules = list(map(_unless_only_moved, modules))
    measures = [Measure("step", steps[0], steps[1], excused_us(1))] * (
        by == "host" or clock is None
    )
    measures += [Measure("device", whole[0], whole[1], 0)] * (by == "device")
    has_enough_steps = min(map(len, steps)) >= noise.FEWEST_STEPS
    total = _changes(whole, whole_floor)[0]
    changed = [(at, row, phases[at]) for at, row in _to_lead_with(modules, outside, total, floor)]
    is_alike = bool(base.summary.modules) == bool(new.summary.modules)
    has_shapes = all(it.flops is not None for it in summaries)
    return Diff(
        format_version=RESULT_VERSION,
        base=Side(base.path, base.selected.header()["steps"]),
        new=Side(new.path, new.selected.header()["steps"]),
        clock=by,
        has_enough_steps=has_enough_steps,
        step=_changes(steps, step_floor)[0],
        total=total,
        gate=None
        if limit_percent is None
        else gate(measures, limit_percent, has_shapes=has_shapes),
        causes=_causes(changed, runs, rows, by) if is_alike else [],
        modules=modules,
        outside=list(outside.values()),
        operators=_by_name(runs, "operators", by, floor),
        kernels=_by_name(runs, "kernels", by, floor) if by == "device" else [],
        notes=list(_notes(base, new, has_enough_steps)),
    )


def _own_times(run: Run, row_of_owner: Ints, pairs: int, clock: str) -> Samples:
    """Self time by row, phase and chosen step."""
    cells = run.summary.cells
    table = np.zeros((pairs + len(Outside), len(Phase), len(run.summary.steps)))
    place = (row_of_owner[cells.owner], np.array(cells.phase), np.array(cells.step))
    np.add.at(table, place, np.array(getattr(cells, f"{clock}_ns")) / 1000)
    return table[..., run.selected.step_indices]


def _with_descendants(own: Samples, pairs: list[Pair]) -> Samples:
    totals = own.copy()
    for row in reversed(range(len(pairs))):
        if (parent := pairs[row].parent) is not None:
            totals[parent] += totals[row]
    return totals


def _row_floors(own: list[Samples], may_vary: Samples) -> Samples:
    """Next to a far larger change the same work gets all its allowance, as caches are cold."""
    before, after = (np.median(it.sum(axis=1), axis=1) for it in own)
    largest = float(np.abs(after - before).max())
    beside_largest = _PART_OF_THE_LARGEST_CHANGE * largest
    floors: Samples = np.clip(beside_largest, _USUAL_PART_OF_NOISE * may_vary, may_vary)
    return np.maximum(floors, _NEGLIGIBLE_BESIDE_THE_LARGEST * largest)


def _changes(sides: list[Samples], floor: Floor) -> list[Change]:
    base, new = map(np.atleast_2d, sides)
    means = (np.round(it.mean(axis=-1), 3).tolist() for it in (base, new))
    signs = noise.directions(base, new, floor).tolist()
    return [
        Change(before, after, round(after - before, 3), _STATUSES[sign])
        for before, after, sign in zip(*means, signs, strict=True)
    ]


def _rows(
    pairs: list[Pair], own: list[Samples], totals: list[Samples], floor: Floor, row_floors: Samples
) -> tuple[list[ModuleChange], dict[int, ModuleChange], list[int]]:
    """The modules, the outside rows by their code, and for all the phase that changed most."""
    backward = [Phase.BACKWARD, Phase.RECOMPUTE]
    own_floor, total_floor = (
        Floor(floor.of_itself, np.maximum(it, floor.microseconds))
        for it in (row_floors, _with_descendants(row_floors, pairs))
    )
    columns = [
        _changes([it[:, phases].sum(axis=1) for it in totals], total_floor)
        for phases in ([Phase.FORWARD], backward, list(Phase))
    ]
    columns.append(_changes([it.sum(axis=1) for it in own], own_floor))
    # A change in one phase is clearer on its own than in a sum with the others' noise.
    by_phase = own[1].mean(axis=-1) - own[0].mean(axis=-1)
    real = (by_phase * np.abs(noise.directions(own[0], own[1], own_floor))).sum(axis=1)
    real *= np.sign(real) == np.sign(by_phase.sum(axis=1))
    signs = np.where(np.abs(real) >= own_floor.microseconds, np.sign(real), 0).astype(int).tolist()

    def row(index: int, path: str, name: str, parent: str | None) -> ModuleChange:
        forward, backward, total, itself = (column[index] for column in columns)
        status = _STATUSES[signs[index]] if itself.status == "same" else itself.status
        itself = replace(itself, status=status)
        return ModuleChange(path, name, parent, status, forward, backward, total, itself)

    modules = []
    for index, pair in enumerate(pairs):
        parent = None if pair.parent is None else pairs[pair.parent].path
        found = row(index, pair.path, pair.name, parent)
        changes = [found.forward, found.backward, found.total, found.self]
        status = "added" if not pair.sides[0] else "removed" if not pair.sides[1] else found.status
        if pair.is_unseen and parent is not None:
            changes = [None] * len(changes)
        elif status in ("added", "removed"):
            changes = [it and _one_sided(it, status) for it in changes]
        modules.append(ModuleChange(pair.path, pair.name, parent, status, *changes))
    outside = {
        owner: row(owner, name, name, None)
        for owner, name in OUTSIDE_NAMES.items()
        if own[0][owner].any() or own[1][owner].any()
    }
    return modules, outside, np.abs(by_phase).argmax(axis=1).tolist()


def _unless_only_moved(row: ModuleChange) -> ModuleChange:
    """Fusion moves the layers' time into an ancestor's self time, even as its total falls."""
    if not row.self or not row.total or row.status not in ("slower", "faster"):
        return row
    if row.self.change_us * row.total.change_us > 0:
        return row
    return replace(row, status="same", self=replace(row.self, status="same"))


def _to_lead_with(
    modules: list[ModuleChange], outside: dict[int, ModuleChange], total: Change, floor: Floor
) -> list[tuple[int, ModuleChange]]:
    """The rows that changed. If they do not explain the whole, also the likeliest of the rest."""
    rows = {at: row for at, row in [*enumerate(modules), *outside.items()] if row.self}
    change_us = {at: row.self.change_us for at, row in rows.items() if row.self}
    found = [
        at for at in rows if rows[at].status != "same" and abs(change_us[at]) >= floor.microseconds
    ]
    rest = sorted(rows.keys() - found) if total.status != "same" else []
    if rest and sum(change_us[at] for at in found) / total.change_us < 0.5:
        found.append(max(rest, key=lambda at: change_us[at] / total.change_us))
    return [(at, rows[at]) for at in found]


def _one_sided(change: Change, status: Status) -> Change:
    return replace(change, status=status, **{"base_us" if status == "added" else "new_us": None})


def _causes(
    changed: list[tuple[int, ModuleChange, int]],
    runs: tuple[Run, Run],
    rows: list[Ints],
    clock: str,
) -> list[Cause]:
    wanted = {index for index, _, _ in changed}
    by_operator: defaultdict[int, defaultdict[str, float]] = defaultdict(lambda: defaultdict(float))
    has_operators = all(run.summary.operators for run in runs)
    for sign, run, row_of_owner in zip((-1, 1), runs, rows, strict=True):
        if (sums := run.summary.operators) and has_operators:
            steps = len(run.summary.working_steps)
            table = sums.by_owner
            times = getattr(table, f"{clock}_ns")
            for row, name, ns in zip(
                row_of_owner[table.owner].tolist(), table.name, times, strict=True
            ):
                if row in wanted:
                    by_operator[row][sums.names[name]] += sign * ns / 1000 / steps

    causes = []
    for index, row, phase in changed:
        assert row.self is not None
        parts, change_us = by_operator[index], row.self.change_us
        if has_operators and all(run.steps is None for run in runs):
            parts[_NO_OPERATOR[clock]] = change_us - sum(parts.values())
        largest = sorted(parts.items(), key=lambda it: -abs(it[1]))[:_OPERATORS_PER_CAUSE]
        operators = [
            Part(name, short_name(name), round(us, 3))
            for name, us in largest
            if abs(us) > _NOTABLE_PART * abs(change_us)
        ]
        causes.append(Cause(row.path, row.status, PHASE_NAMES[phase], row.self, operators))
    return sorted(causes, key=lambda cause: -abs(cause.self.change_us))


def _by_name(runs: tuple[Run, Run], field: str, clock: str, floor: Floor) -> list[OperatorChange]:
    tables: list[tuple[list[str], ByStep]] = [
        (sums.names, getattr(sums, field)) for run in runs if (sums := run.summary.operators)
    ]
    if len(tables) < len(runs):
        return []
    names = sorted({texts[name] for texts, table in tables for name in set(table.name)})
    row_of = {name: row for row, name in enumerate(names)}
    times, calls = [], []
    for run, (texts, table) in zip(runs, tables, strict=True):
        place = (np.array([row_of[texts[it]] for it in table.name], int), np.array(table.step, int))
        both = np.zeros((2, len(names), len(run.summary.steps)))
        np.add.at(both[0], place, np.array(getattr(table, f"{clock}_ns")) / 1000)
        np.add.at(both[1], place, table.calls)
        times.append(both[0][:, run.selected.step_indices])
        calls.append(both[1][:, run.selected.step_indices].mean(axis=1).tolist())
    found = []
    for name, change, before, after in zip(names, _changes(times, floor), *calls, strict=True):
        if change.base_us or change.new_us:
            status: Status = "added" if not before else "removed" if not after else change.status
            shown = change if before and after else _one_sided(change, status)
            found.append(OperatorChange(name, short_name(name), status, before, after, shown))
    return sorted(found, key=lambda row: -abs(row.self.change_us))


def _notes(base: Run, new: Run, has_enough_steps: bool) -> Iterator[Note]:
    if not has_enough_steps:
        yield Note(
            "too_few_steps",
            "There are too few steps to tell a change from noise. Record three or more.",
        )
    before, after = base.summary.environment, new.summary.environment
    for field, differs in (
        ("devices", Counter(before.devices).keys() != Counter(after.devices).keys()),
        ("options", set(before.options) != set(after.options)),
        ("world_size", before.world_size != after.world_size),
        ("rank", before.rank != after.rank),
    ):
        if differs:
            old, young = (_described(getattr(it, field)) for it in (before, after))
            what = field.replace("_", " ")
            yield Note(f"different_{field}", f"The runs differ in {what}: {old}, and then {young}.")
    if only_one_is_compiled(base.summary, new.summary):
        is_compiled = has_compiled_code(new.summary.parts)
        yield Note(
            "different_compilation",
            f"Only the {'new' if is_compiled else 'base'} run uses torch.compile. Fused kernels "
            "move time from layers into their ancestors' self time, so compare totals.",
        )
    if (after.world_size or 1) > 1 and before.rank == after.rank:
        message = "Its collectives may be waiting for another, which the ranks would show."
        yield Note("one_rank", f"This is rank {after.rank} alone. {message}")
    if base.selected.has_device != new.selected.has_device:
        yield Note("different_clocks", "Only one run has device time, so host times are compared.")
    if bool(base.summary.modules) != bool(new.summary.modules):
        yield Note("no_modules", "Only one run has modules. Compare them by operator.")
    elif not base.summary.modules:
        yield Note("no_modules", "The runs have no modules, so operators and kernels are compared.")
    if not (base.summary.operators and new.summary.operators):
        yield Note("no_operators", "A summary has no operators, and its trace is not here.")
    elif base.steps is not None or new.steps is not None:
        yield Note(
            "operators_of_all_steps", "The operators behind a module's change are of all steps."
        )
    for side, run in (("Base", base), ("New", new)):
        for note in run.summary.notes:
            if note.code in _NOTES_TO_PASS_ON:
                yield Note(f"{side.lower()}_{note.code}", f"{side}: {note.message}")


def _described(value: tuple[str, ...] | int | None) -> str:
    if isinstance(value, tuple):
        return ", ".join(dict.fromkeys(value)) or "none"
    return "none" if value is None else str(value)
