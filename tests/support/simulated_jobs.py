"""Runs the simulator's programs as the ranks of one job, on one true clock. All is synthetic.

Each rank has a thread, which stands still at a collective until the others have come to it. The
collective then ends a transfer after the latest of them, so a `Moment` can lead to another rank.

A recording is one *lap* of some steps, which the ranks begin at different times. The truth is that
of a long job, in which lap follows lap.
"""

from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import count
from random import Random
from statistics import mean
from threading import Condition

from support.programs import COMPUTE_STREAM, DEEP_QUEUE, NCCL_STREAM, STYLES, Writer
from support.simulator import EndStep, HostWork, Launch, Place, Program, Simulation, Synchronize
from support.synthetic import write_trace

STEPS = 4
_MOST_LATE_NS = 20_000_000
_PATIENCE_S = 60  # then the programs have a deadlock


class _Rank(Simulation):
    def __init__(self, job, rank, program, faster):
        self._job, self._rank, self.meetings = job, rank, {}
        self._laps = defaultdict(count)
        super().__init__(program, faster)

    def _end_of(self, work, started, ns, row):
        if not work.meeting:
            return super()._end_of(work, started, ns, row)
        self.meetings[len(self.events)] = work.meeting
        meeting = (*work.meeting, next(self._laps[work.meeting]))
        return self._job.meet(meeting, self._rank, started, ns, row)


class SimulatedJob:
    """`faster` applies to all ranks, or to the one `rank`."""

    def __init__(self, programs, faster=None, rank=None, laps=2):
        self._arrivals, self._changed = defaultdict(dict), Condition()

        def run(own):
            late = HostWork(Place("other"), Random(own).randrange(_MOST_LATE_NS))
            program = replace(programs[own], actions=[late, *programs[own].actions * laps])
            return _Rank(self, own, program, faster if rank in (None, own) else None)

        with ThreadPoolExecutor(len(programs)) as threads:
            self.ranks = list(threads.map(run, range(len(programs))))

    def meet(self, meeting, rank, started, ns, row):
        with self._changed:
            arrivals = self._arrivals[meeting]
            arrivals[rank] = started, ns, row
            self._changed.notify_all()
            assert self._changed.wait_for(lambda: len(arrivals) == len(meeting[0]), _PATIENCE_S)
        latest, _, row = max(map(arrivals.get, meeting[0]), key=lambda each: each[0].ns)
        return latest.then(min(ns for _, ns, _ in arrivals.values()), row, "communication")

    def step_us(self):
        """In the second lap."""
        return max(mean(each.elapsed_us()[STEPS : 2 * STEPS]) for each in self.ranks)

    def critical_us(self, key):
        """Per step, by "row" or by "cause", in the second of three laps."""
        total = sum(self.ranks[0].critical_us(key)[STEPS : 2 * STEPS], Counter())
        return {name: time_us / STEPS for name, time_us in total.items()}

    def write(self, folder):
        """Each rank's clock is off by up to a minute. Sends and receives name no group or peer."""
        for rank, simulation in enumerate(self.ranks):
            skew_us = Random(rank).randrange(60_000_000)
            events = [event | {"ts": event["ts"] + skew_us} for event in simulation.events]
            for index, (ranks, *rest) in simulation.meetings.items():
                if "message" not in rest:
                    events[index]["args"] = events[index]["args"] | {
                        "Process Group Ranks": str(ranks)
                    }
            place = {"rank": rank, "world_size": len(self.ranks)}
            write_trace(folder / f"rank{rank}.pt.trace.json", events, distributedInfo=place)
        return folder


class _RankWriter(Writer):
    """`load` multiplies the times of the model's work."""

    def __init__(self, style, seed, rank, groups):
        super().__init__(style, Random(f"rank {seed} {rank}"), False, False)
        self.rank, self.load = rank, 1
        self._groups, self._counts = groups, defaultdict(count)

    def duration_ns(self, bounds_us):
        is_loaded = "Net" in self.place.targets and bounds_us != self.style.collective_us
        return round(super().duration_ns(bounds_us) * (self.load if is_loaded else 1))

    def meeting(self, is_of_gradients):
        (ranks,) = (group for group in self._groups[is_of_gradients] if self.rank in group)
        return ranks, next(self._counts[ranks])


def _style(seed):
    style = STYLES[list(STYLES)[seed % 4]]
    return replace(style, collective_chance=1, block_collective_chance=0.7)


def parallel_programs(seed, loads, tensor_groups, data_groups):
    """Blocks reduce within the tensor groups, and gradients within the data groups.

    `loads` is by step and rank.
    """
    programs = []
    for rank in range(len(loads[0])):
        writer = _RankWriter(_style(seed), seed, rank, (tensor_groups, data_groups))
        for number, load in enumerate(loads, start=1):
            writer.load = load[rank]
            writer.write_step(number, Random(f"shape {seed}"))
        programs.append(_ending_with_a_synchronise(writer))
    return programs


def _ending_with_a_synchronise(writer):
    """Inside the last step. A step lasts until its device work has ended."""
    *actions, leave, end = writer.actions
    return Program([*actions, Synchronize(Place("other"), 3000), leave, end], DEEP_QUEUE)


def balanced(programs):
    """Each action takes the mean over the ranks, which must all have the same actions."""

    def even(actions):
        first = actions[0]
        if isinstance(first, HostWork | Launch):
            first = replace(first, ns=round(mean(each.ns for each in actions)))
        if isinstance(first, Launch):
            by_work = zip(*(each.work for each in actions), strict=True)
            times_ns = [round(mean(each.ns for each in work)) for work in by_work]
            return [
                replace(each, ns=first.ns, work=tuple(map(_lasting, each.work, times_ns)))
                for each in actions
            ]
        return [first] * len(actions)

    by_action = map(even, zip(*(program.actions for program in programs), strict=True))
    return [Program(list(actions), DEEP_QUEUE) for actions in zip(*by_action, strict=True)]


def _lasting(work, ns):
    return work if work.meeting else replace(work, ns=ns)


class _StageWriter(_RankWriter):
    """One of `stages` stages, whose neighbours are `stride` ranks away."""

    MICROBATCHES = 5

    def write_step(self, number, shape, stages, stride, is_1f1b):
        self.shape, stage = shape, self.rank // stride % stages
        before = self.rank - stride if stage else None
        after = self.rank + stride if stage < stages - 1 else None
        ahead = min(stages - stage - 1, self.MICROBATCHES) if is_1f1b else self.MICROBATCHES
        self._kept = []
        with self.span(f"ProfilerStep#{number}", "user_annotation"):
            for _ in range(ahead):
                self._exchange(before, "c10d::recv_")
                self._forward()
                self._exchange(after, "c10d::send")
            steady = self.MICROBATCHES - ahead
            if steady:
                self._exchange(before, "c10d::recv_")
            for index in range(steady):
                self._forward()
                self._exchange(after, "c10d::send", "c10d::recv_")
                self._backward()
                self._exchange(before, "c10d::send", *["c10d::recv_"] * (index < steady - 1))
            for _ in range(ahead):
                self._exchange(after, "c10d::recv_")
                self._backward()
                self._exchange(before, "c10d::send")
            if len(self._groups[True][0]) > 1:
                with self.outside("gradient sync"):
                    self.wait_event(COMPUTE_STREAM, self.all_reduce(is_of_gradients=True))
            self.shape = Random("optimizer")
            self.update_weights()
            self.synchronize()
        self.actions.append(EndStep())

    def _forward(self):
        self.operators, self.shape = [], Random("forward")
        with self.module("Net"):
            for layer in ("Net.block0", "Net.block1"):
                with self.module(layer):
                    self.operator(self.in_phase("backward"), is_graph=True)
        self._kept.append(self.operators)

    def _backward(self):
        self.operators, self.shape = self._kept.pop(0), Random("backward")
        self.backward()

    def _exchange(self, peer, *calls):
        """As `batch_isend_irecv` does it: one kernel follows all the calls."""
        if peer is None:
            return
        pair = tuple(sorted((self.rank, peer)))
        with self.outside("gradient sync"):
            for call in calls:
                with self.span(call):
                    pass
            self.wait_stream(NCCL_STREAM, COMPUTE_STREAM)
            work = self.device_work("ncclDevKernel_SendRecv", "communication", (40, 41))
            work = replace(work, meeting=(pair, next(self._counts[pair]), "message"))
            self.launch("cudaLaunchKernelExC", [work], NCCL_STREAM)
            self.wait_event(COMPUTE_STREAM, self.record_event(NCCL_STREAM))


def pipeline_programs(seed, loads, stages, stride, is_1f1b):
    """Several pipelines reduce their gradients stage by stage. `loads` is by step and rank."""
    ranks = range(len(loads[0]))
    groups = [
        tuple(rank for rank in ranks if rank // stride % stages == stage) for stage in range(stages)
    ]
    programs = []
    for rank in ranks:
        writer = _StageWriter(STYLES["device-bound"], seed, rank, (None, groups))
        for number, load in enumerate(loads, start=1):
            writer.load = load[rank]
            writer.write_step(number, Random(f"shape {seed}"), stages, stride, is_1f1b)
        programs.append(Program(writer.actions, DEEP_QUEUE))
    return programs
