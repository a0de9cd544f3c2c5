"""Says what the step mostly waits for, and names places."""

from tb_modtime.analysis.critical import Bottleneck, Verdict, bottleneck_in
from tb_modtime.analysis.places import NamedPlace
from tb_modtime.analysis.selection import OUTSIDE_PREFIX, Selected
from tb_modtime.model.measurements import CauseName, Guess
from tb_modtime.model.summary import Summary
from tb_modtime.wording import describe_numbers, duration

_NEARLY_ALL, _MOST = 0.95, 0.7  # of a place's time, on one rank
_RANKS_TO_LIST = 4

_CAUSE_LABELS: dict[CauseName, str] = {
    "host": "the host",
    "compute": "the device's kernels",
    "communication": "communication",
    "copy": "copies",
    "gap": "the gaps between kernels",
    "unexplained": "something that the trace does not explain",
}
_GUESSES: dict[Guess, str] = {
    "waits": "waits that are inferred from the times",
    "threads": "a guess at which thread it waited for",
}


def verdict_on(selected: Selected) -> Verdict | None:
    """On the selected steps and range, whichever module is selected."""
    subject = "The range" if selected.selection.range else "The step"
    return worded_verdict(bottleneck_in(selected), selected.summary, subject)


def worded_verdict(found: Bottleneck | None, summary: Summary, subject: str) -> Verdict | None:
    """`subject` begins the sentence."""
    if found is None:
        return None
    share, place_share, whole_place_share = (
        time_ns / found.whole_ns
        for time_ns in (found.cause_ns, found.holder_ns, found.holder_total_ns)
    )
    step_us = found.whole_ns / 1000 / found.steps
    step, cause = duration(step_us), _CAUSE_LABELS[found.cause]
    if found.cause == "host" and not summary.has_device and summary.communication is None:
        before = f"{subject} is {step} of work on the host, above all in "
    else:
        waits = "mostly waits" if share > 0.5 else "waits longest"
        before = f"{subject} {waits} for {cause} ({share:.0%} of {step}), above all in "
    # The link leads to a row that counts all causes, so the sentence gives that figure too.
    amount = f"{place_share:.0%}"
    if amount != f"{whole_place_share:.0%}":
        amount += f"; that row holds {whole_place_share:.0%} in all"
    name, after = place_name(found.holder), f" ({amount})."
    among, rank, waiting_us, transfer_us = found.among_ranks, None, None, None
    if among:
        rank = max(among.holders, key=among.holders.__getitem__)
        after = f" ({amount}), {_on_ranks(among.holders, rank)}."
    if among and among.waiting_us is not None and among.transfer_us is not None:
        waiting_us, transfer_us = among.waiting_us, among.transfer_us
        after += _waiting_and_transfer(waiting_us, transfer_us)
    guessed = found.guessed_ns / found.whole_ns
    if found.doubt:
        after += f" This is unsure, as {guessed:.0%} of the path rests on {_GUESSES[found.doubt]}."
    return Verdict(
        cause=found.cause,
        bound_by=cause,
        percent=100 * share,
        module=found.holder.owner,
        module_percent=100 * place_share,
        sentence=before + name + after,
        caveat=inflation_caveat(summary) if found.cause == "host" else None,
        step_us=step_us,
        place=found.holder.place,
        place_percent=100 * whole_place_share,
        before=before,
        place_name=name,
        after=after,
        guessed_percent=100 * guessed,
        is_sure=found.doubt is None,
        rank=rank,
        waiting_us=waiting_us,
        transfer_us=transfer_us,
    )


def _on_ranks(time_ns: dict[int, int], most: int) -> str:
    share = time_ns[most] / sum(time_ns.values())
    if share > _NEARLY_ALL:
        return f"on rank {most}"
    if share > _MOST:
        return f"mostly on rank {most}"
    if len(time_ns) > _RANKS_TO_LIST:
        return f"on {len(time_ns):,} ranks in turn"
    return f"on {describe_numbers('rank', sorted(time_ns))} in turn"


def _waiting_and_transfer(waiting_us: float, transfer_us: float) -> str:
    waits = f"waits {duration(waiting_us)}" if waiting_us else "does not wait"
    transfers = f", and its collectives' transfers take {duration(transfer_us)}" * bool(transfer_us)
    return f" The average rank {waits} for the others{transfers}."


def place_name(holder: NamedPlace) -> str:
    """Such as `Net.fc`, `“optimizer”`, `the range “clip”` or `“graph replay” of Net`."""
    is_outside = holder.owner.startswith(OUTSIDE_PREFIX)
    if not holder.place.part or holder.kind == "module":
        return f"“{holder.owner.removeprefix(OUTSIDE_PREFIX)}”" if is_outside else holder.owner
    part = f"“{holder.place.part[-1]}”"
    if holder.kind != "region":
        part = f"the {holder.kind} {part}"
    return part if is_outside else f"{part} of {holder.owner}"


def inflation_caveat(summary: Summary) -> str | None:
    if summary.is_corrected:
        return None
    if "with_stack" in summary.environment.options:
        return "Recording inflates host time, and with_stack=True, which is on, much more so."
    return "Recording inflates host time, and more so with stacks."
