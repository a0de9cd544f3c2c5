"""What the reader of a diff should know about how its runs differ."""

from collections.abc import Iterator

from tb_modtime.analysis.compare.runs import Sides
from tb_modtime.notes.note import Note

# The notes of a recording that say that its steps or their sum are not what they seem.
_NOTES_TO_PASS_ON = (
    *("several_recordings", "cut_off", "dropped_events", "trace_ignored", "untimed_events"),
    *("unmatched_launches", "lost_device_events", "merged_processes", "no_work", "odd_steps"),
    *("gradient_accumulation", "skipped_update", "not_warmed_up", "generation"),
    *("unreadable_newest", "before_capture"),
)


def diff_notes(sides: Sides, range_name: str | None, *, has_enough_steps: bool) -> Iterator[Note]:
    base, new = sides.base[0].summary, sides.new[0].summary
    if range_name:
        message = f"The rows cover only the range “{range_name}”. “Step” is the whole step."
        yield Note("whole_step", message)
    if not has_enough_steps:
        message = "There are too few steps to tell a change from noise. Record five or more."
        yield Note("too_few_steps", message)
    if (measure := sides.step_measure) != "step":
        length = {
            "elapsed": "includes the wait for work that was launched before recording",
            "wall": "is the host's wall time, without the device work that follows",
        }[measure]
        message = (
            f"A summary of an earlier release has no step time. In both runs, “Step” {length}."
        )
        yield Note("no_step_time", message)
    for field in ("devices", "options", "world_size", "rank"):
        first, second = (_described(getattr(run.environment, field)) for run in (base, new))
        if first != second:
            message = f"The runs differ in {field.replace('_', ' ')}: {first}, and then {second}."
            yield Note(f"different_{field}", message)
    if sides.only_one_is_compiled:
        yield Note(
            "different_compilation",
            f"Only the {'new' if new.has_compiled_code else 'base'} run uses torch.compile. Fused "
            "kernels move time from layers into their ancestors' self time, so compare totals.",
        )
    base_shares, new_shares = (any(row.shared for row in run.rows) for run in (base, new))
    if base_shares != new_shares:
        yield Note(
            "different_sharing",
            f"Only the {'new' if new_shares else 'base'} run has a row for each place of a shared "
            "module. If an earlier release recorded the other, such rows only seem to change.",
        )
    if (new.environment.world_size or 1) > 1 and base.environment.rank == new.environment.rank:
        yield Note(
            "one_rank",
            f"This is rank {new.environment.rank} alone. Its collectives may be waiting for "
            "another rank. `modtime ranks` would show that.",
        )
    if len({run.summary.has_device for run in sides.runs}) > 1:
        yield Note("different_clocks", "Only one run has device time, so host times are compared.")
    if bool(base.rows.modules) != bool(new.rows.modules):
        yield Note("no_modules", "Only one run has modules. Compare them by operator.")
    elif not base.rows.modules:
        yield Note("no_modules", "The runs have no modules, so operators and kernels are compared.")
    if not sides.have_operators:
        yield Note("no_operators", "A summary has no operators, and its trace is not here.")
    elif not sides.cover_working_steps:
        message = "The operators behind a change cover all steps, not only the chosen ones."
        yield Note("operators_of_all_steps", message)
    for side, runs in zip(("Base", "New"), sides, strict=True):
        for run in runs:
            label = side if len(runs) == 1 else f"{side}, {run.recording.name}"
            for note in run.selected.header()["notes"]:
                if note.code in _NOTES_TO_PASS_ON:
                    yield Note(f"{side.lower()}_{note.code}", f"{label}: {note.message}")


def _described(value: tuple[str, ...] | int | None) -> str:
    if isinstance(value, tuple):
        return ", ".join(sorted(set(value))) or "none"
    return "none" if value is None else str(value)
