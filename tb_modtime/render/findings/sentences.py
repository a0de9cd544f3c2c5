"""The title, the evidence and the advice of a finding."""

from tb_modtime.analysis.findings.evidence import (
    AllocatorStall,
    Compiling,
    DataStall,
    ElementwiseChain,
    Fp32Products,
    HoldsTheStepUp,
    HostSync,
    SlowFirstCall,
    SlowLaunch,
    SlowProducts,
    SlowSteps,
    TinyKernels,
    UnevenRanks,
    UnfusedAttention,
    UnrecordedDevice,
)
from tb_modtime.analysis.findings.problem import FindingCode, Problem
from tb_modtime.model.job_summary import JobSummary
from tb_modtime.model.rows import Outside
from tb_modtime.model.summary import Summary
from tb_modtime.render.findings.catalogue import FINDING_KINDS
from tb_modtime.render.findings.operators import operators_advice, operators_evidence
from tb_modtime.render.ranks.verdict import verdict_text
from tb_modtime.render.verdict import inflation_caveat, place_name
from tb_modtime.wording import counted, describe_steps, duration, mean_calls, percentage

_WHAT_HOLDS_UP: dict[FindingCode, str] = {
    "host_bound": "Host work other than data loading",
    "exposed_communication": "Communication",
    "heavy_optimizer": "The optimizer",
    "unnamed_time": "Work that is in no module, range or function",
    "unexplained_wait": "Waiting that no recorded event accounts for",
}
_MAY_COME_BACK = (
    "This may come back throughout the job, so look at that step alone. After modtime run, "
    "modtime ledger shows how often it comes back."
)


def title_of(problem: Problem) -> str:
    title = FINDING_KINDS[problem.code].title
    match problem.evidence:
        case SlowFirstCall(name=name):
            return f"The first call of {name} is far slower than the rest"
        case ElementwiseChain(class_name=name):
            return f"{name} runs a chain of elementwise operators"
        case SlowSteps():
            return f"{title}: {describe_steps(problem.delayed_steps)}"
    return title


def evidence_of(problem: Problem) -> str:
    place = place_name(problem.holder) if problem.holder else ""
    match seen := problem.evidence:
        case HoldsTheStepUp():
            return _holds_the_step_up(problem, seen, place)
        case HostSync():
            return (
                f"The host waits for {duration(seen.waited_us)} per step in synchronises and "
                f"blocking copies. The largest part is in {place}, from {seen.operator}."
            )
        case TinyKernels():
            return (
                f"{round(seen.tiny_kernels):,} of {round(seen.all_kernels):,} kernels per step run "
                f"for under {duration(seen.tiny_us)}. The device idles {duration(seen.idle_us)} "
                f"per step for their launches, {percentage(seen.idle_us, seen.step_us)} of the "
                f"step. The largest part is in {place}."
            )
        case Fp32Products():
            return (
                f"{mean_calls(seen.kernels)} kernels per step, such as {seen.example}, take "
                f"{duration(seen.time_us)}, {percentage(seen.time_us, seen.step_us)} of the step. "
                f"The largest part is in {place}."
            )
        case ElementwiseChain() | UnfusedAttention() | SlowProducts():
            return operators_evidence(seen, place)
        case AllocatorStall():
            return (
                f"Calls of {' and '.join(seen.names)}, {mean_calls(seen.calls)} per step, take "
                f"{duration(seen.time_us)}, {percentage(seen.time_us, seen.step_us)} of the step. "
                f"The largest part is in {place}."
            )
        case SlowLaunch():
            launches = counted(seen.launches, "launch call")
            return (
                f"The host spends {duration(seen.time_us)} in {launches} while the device is "
                f"idle. The largest part is in {place}, for {seen.kernel}."
            )
        case SlowFirstCall():
            return (
                f"It took {duration(seen.first_us)} on the host, in {place}. The "
                f"{counted(seen.later_calls, 'later call')} took at most "
                f"{duration(seen.longest_later_us)}."
            )
        case SlowSteps():
            steps = problem.delayed_steps
            took, each = ("took", "") if len(steps) == 1 else ("took up to", " per slow step")
            return (
                f"{describe_steps(steps).capitalize()} {took} {duration(seen.slowest_us)}, and a "
                f"usual step takes {duration(seen.usual_us)}. The largest difference, "
                f"{duration(seen.at_place_us)}{each}, is in {place}."
            )
        case DataStall():
            text = f"The loop waits {duration(seen.waited_us)} per step for a batch"
            if (cost_us := seen.device_idle_us) is not None:
                text += f", and the device is idle for {duration(cost_us)} of that"
            share = percentage(seen.waited_us if cost_us is None else cost_us, seen.step_us)
            return f"{text}: {share} of the step."
        case Compiling():
            return (
                f"It took {duration(seen.time_us)}, {percentage(seen.time_us, seen.host_us)} of "
                f"the host's time, in {describe_steps(seen.steps)}."
            )
        case UnevenRanks():
            return verdict_text(seen.verdict)
        case UnrecordedDevice():
            return (
                f"The trace lists {seen.name or 'a device'}, and has no kernel or copy. If the "
                "model runs there, host times show only the cost of launching."
            )


def _holds_the_step_up(problem: Problem, seen: HoldsTheStepUp, place: str) -> str:
    text = (
        f"{_WHAT_HOLDS_UP[problem.code]} holds the step up for {duration(seen.time_us)}: "
        f"{percentage(seen.time_us, seen.step_us)} of the step"
    )
    if seen.steps:
        text += f" in {describe_steps(seen.steps)}"
    if problem.code == "heavy_optimizer" and problem.holder and not problem.holder.place.part:
        return f"{text}."
    part = "All" if seen.at_place_us == seen.time_us else f"{seen.at_place_us / seen.time_us:.0%}"
    return f"{text}. {part} of that is in {place}."


def advice_on(problem: Problem, summary: Summary) -> str:
    advice = FINDING_KINDS[problem.code].advice
    if problem.code in ("host_bound", "tiny_kernels") and (caveat := inflation_caveat(summary)):
        return f"{advice} {caveat}"
    if problem.code == "heavy_optimizer" and summary.is_updated_by_hand:
        return (
            "The update is written by hand. Use an optimizer of torch.optim with fused=True or "
            "foreach=True, or update all parameters at once with torch._foreach_add_ and its like."
        )
    if problem.code == "exposed_communication" and not isinstance(summary, JobSummary):
        return f"A collective also waits for the slowest rank, so compare the ranks first. {advice}"
    if problem.code == "unnamed_time":
        return f"{advice} {_how_to_name(summary)}"
    match seen := problem.evidence:
        case ElementwiseChain() | UnfusedAttention() | SlowProducts():
            return operators_advice(seen, advice, summary)
        case HoldsTheStepUp(is_fused=True):
            return (
                "It is fused already. A larger batch, or accumulating gradients, spreads its cost "
                "over more samples."
            )
        case SlowFirstCall() if problem.may_come_back:
            return _MAY_COME_BACK
        case SlowFirstCall(is_size_known=False):
            return (
                "Record with record_shapes=True. That tells one-off work, such as loading a "
                "library or autotuning, from a first call with larger inputs, such as a prefill."
            )
        case SlowSteps():
            return _on_slow_steps(seen, advice, may_come_back=problem.may_come_back)
        case Compiling() if problem.may_come_back:
            return (
                "It may go on compiling throughout the job. Run with TORCH_LOGS=recompiles to see "
                "why: changing shapes are the usual cause."
            )
    return advice


def _how_to_name(summary: Summary) -> str:
    if not summary.rows.modules and Outside.FORWARD not in summary.times_by_owner.row:
        return "The trace has no operators, so add ProfilerActivity.CPU."
    advice = "Wrap parts of your loop in torch.profiler.record_function"
    if "with_stack" in summary.environment.options:
        return f"{advice}, to see which of them it is."
    return f"{advice}, or record with with_stack=True to see which of your functions it is in."


def _on_slow_steps(seen: SlowSteps, warm_up: str, *, may_come_back: bool) -> str:
    """Warming up is suggested only where the FLOPs show that the inputs were no larger."""
    advice = _MAY_COME_BACK if may_come_back else warm_up
    if seen.flops_ratio is None and not may_come_back:
        advice = (
            "Look at that step alone. With record_shapes=True, its FLOPs tell one-off work from "
            "larger inputs."
        )
    elif seen.has_larger_inputs:
        advice = (
            f"It does {seen.flops_ratio:.3g} times the FLOPs, as a prefill does. Look at it on "
            "its own."
        )
    if seen.is_loading:
        advice += " A DataLoader with N workers that cannot keep up stalls about every Nth step."
    return advice
