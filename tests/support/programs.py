"""Random training programs for the simulator. Every time in them is made up.

A step loads a batch, runs `Net` and a loss, runs their backward on autograd's thread, and updates
the weights. `Net` has a few blocks, each with a few layers. All steps of a program have the same
shape, and differ a little in their times.

Streams wait for each other as they do in PyTorch: a collective waits for the compute stream, which
later waits for the collective or for a prefetched batch. With `any_waits`, kernels also run on side
streams, and any stream or the host may wait for any event.
"""

from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, replace
from itertools import count
from random import Random

from support.simulator import (
    AUTOGRAD_THREAD,
    MAIN_THREAD,
    DeviceWork,
    EndStep,
    Enter,
    HostWork,
    Launch,
    Leave,
    Place,
    Program,
    RecordEvent,
    SwitchThread,
    Synchronize,
    WaitEvent,
)
from support.synthetic import NODE

COMPUTE_STREAM, PREFETCH_STREAM, NCCL_STREAM, SIDE_STREAMS = 7, 13, 20, (24, 28)

# A trace shows the depth of the queue only if it fills. So the other programs get a depth that
# they cannot reach, as a what-if could not know it.
DEEP_QUEUE = 4096


@dataclass(frozen=True)
class Style:
    """The lowest and highest times of a kind of program, in µs."""

    operator_us: tuple[int, int]
    kernel_us: tuple[int, int]
    collective_us: tuple[int, int]
    loading_us: tuple[int, int]
    sync_chance: float = 0.4  # for each place in the step at which the host may wait
    collective_chance: float = 0.7
    queue_depths: tuple[int, ...] = (DEEP_QUEUE,)
    block_collective_chance: float = 0.2


STYLES = {
    "host-bound": Style((30, 150), (5, 50), (30, 300), (500, 5000)),
    "device-bound": Style((5, 30), (100, 800), (100, 1500), (100, 2000)),
    "communication-bound": Style((5, 40), (30, 200), (3000, 12000), (100, 2000), 0.4, 1),
    "mixed": Style((10, 250), (10, 400), (200, 4000), (500, 8000)),
    "full queue": Style((5, 30), (100, 800), (100, 3000), (100, 2000), 0.1, 0.7, (64, 96, 128)),
}


def style_of(seed):
    return list(STYLES)[seed % len(STYLES)]


def random_program(seed, any_waits=False, with_stalls=False, style=None):
    """With stalls, a few kernels start over a millisecond late for no visible reason."""
    style, chance = style or STYLES[style_of(seed)], Random(f"program {seed}")
    writer = Writer(style, chance, any_waits, with_stalls)
    for number in range(1, chance.randint(3, 4) + 1):
        writer.write_step(number, Random(f"shape {seed}"))
    return Program(writer.actions, chance.choice(style.queue_depths), chance.choice((0, 1_000_000)))


@dataclass(frozen=True)
class _Operator:
    """What backward needs to know of a forward operator."""

    sequence: int
    place: Place  # of its backward
    ranges: frozenset[str]
    has_weight: bool
    is_graph: bool


class Writer:
    def __init__(self, style, noise, any_waits, with_stalls):
        self.style, self.any_waits, self.with_stalls = style, any_waits, with_stalls
        self.noise = noise  # differs between the steps
        self.shape = None  # repeats in every step
        self.actions = []
        self.place, self.ranges = Place("other"), frozenset()
        self.sequence_numbers, self.event_numbers = count(1), count(1)
        self.operators, self.loose_events = [], []
        self.has_collectives = False

    # The parts of a step

    def write_step(self, number, shape):
        self.shape, self.operators = shape, []
        self.has_collectives = self.happens(self.style.collective_chance)
        with self.span(f"ProfilerStep#{number}", "user_annotation"):
            self.load_batch()
            self.forward()
            with self.range("loss"), self.outside("operators outside modules (forward)"):
                self.operator(Place("operators outside modules (backward)"))
            with self.range("backward pass"):
                self.backward()
            self.update_weights()
            if self.happens(self.style.sync_chance):
                with self.outside("operators outside modules (forward)"):
                    self.read_a_number()
            self.work((20, 300))
            if self.happens(self.style.sync_chance / 2):
                self.synchronize()
        self.actions.append(EndStep())

    def load_batch(self):
        prefetches = self.happens(0.5)
        if prefetches:
            self.wait_stream(COMPUTE_STREAM, PREFETCH_STREAM)
        name = "enumerate(DataLoader)#_SingleProcessDataLoaderIter.__next__"
        with self.outside("data loading"), self.span(name, "user_annotation"):
            self.work(self.style.loading_us)
        with self.outside("operators outside modules (forward)"), self.span("aten::copy_"):
            if prefetches:
                self.copy("HtoD (Pinned -> Device)", (200, 3000), PREFETCH_STREAM)
            else:
                self.copy("HtoD (Pinned -> Device)", (50, 600))
                if self.happens(self.style.sync_chance):
                    self.synchronize(stream=COMPUTE_STREAM)

    def forward(self):
        with self.module("Net"):
            for index in range(self.shape.randint(3, 5)):
                with self.range("encode") if index < 2 else nullcontext():
                    self.block(f"Net.block{index}")
            self.layer("Net.head")

    def block(self, path):
        with self.module(path):
            for index in range(self.shape.randint(2, 3)):
                self.layer(f"{path}.layer{index}")
            self.operator(self.in_phase("backward"))
            if self.has_collectives and self.happens(self.style.block_collective_chance):
                with self.owned_by(self.in_phase("communication")):
                    reduced = self.all_reduce()
                if self.happens(0.5):  # as with async_op=True
                    self.operator(self.in_phase("backward"))
                self.wait_event(COMPUTE_STREAM, reduced)

    def layer(self, path):
        with self.module(path):
            if self.happens(0.1):
                self.operator(self.in_phase("backward"), is_graph=True)
                return
            for index in range(self.shape.randint(1, 3)):
                self.operator(self.in_phase("backward"), has_weight=index == 0)
            if self.happens(self.style.sync_chance / 8):
                self.read_a_number()

    def operator(self, backward_place, has_weight=False, is_graph=False):
        sequence = next(self.sequence_numbers)
        self.operators.append(
            _Operator(sequence, backward_place, self.ranges, has_weight, is_graph)
        )
        with self.span("aten::mm", **{"Sequence number": sequence, "Fwd thread id": 0}):
            self.compute(is_graph)

    def backward(self):
        self.work((20, 60))
        self.actions.append(SwitchThread(AUTOGRAD_THREAD))
        buckets = []
        for operator in reversed(self.operators):
            with self.in_ranges(operator.ranges), self.owned_by(operator.place):
                link = {"Sequence number": operator.sequence, "Fwd thread id": 1}
                with self.span(NODE + "MmBackward0", **link):
                    for _ in range(2 if operator.has_weight else 1):
                        with self.span("aten::mm"):
                            self.compute(operator.is_graph)
                if operator.has_weight:
                    buckets += self.accumulate_gradient()
            self.work((1, 4))
        for reduced in buckets:
            self.copy_bucket_back(reduced)
        self.actions.append(SwitchThread(MAIN_THREAD))
        self.work((20, 60))

    def accumulate_gradient(self):
        """Returns the events of the reductions that it starts: one or none."""
        with self.span(NODE + "torch::autograd::AccumulateGrad"):
            with self.span("aten::add_"):
                self.launch("cudaLaunchKernel", [self.device_work("add", "compute", (3, 20))])
            if self.has_collectives and self.happens(0.35):
                with self.outside("gradient sync"):
                    return [self.all_reduce(is_of_gradients=True)]
        return []

    def copy_bucket_back(self, reduced):
        self.wait_event(COMPUTE_STREAM, reduced)
        name = "torch.distributed.ddp.reducer::copy_bucket_to_grad"
        with self.outside("gradient sync"), self.span(name), self.span("aten::copy_"):
            self.copy("DtoD (Device -> Device)", (3, 30))

    def update_weights(self):
        with self.outside("optimizer"), self.span("Optimizer.step#Adam.step", "user_annotation"):
            for _ in range(self.shape.randint(3, 20)):
                with self.span("aten::_foreach_add_"):
                    self.compute()

    # What operators do

    def compute(self, is_graph=False):
        self.work(self.style.operator_us)
        stream = self.wait_at_random() if self.any_waits else COMPUTE_STREAM
        kernels = [
            self.device_work("gemm", "compute", self.style.kernel_us)
            for _ in range(self.shape.randint(5, 20) if is_graph else 1)
        ]
        self.launch("cudaGraphLaunch" if is_graph else "cudaLaunchKernel", kernels, stream)

    def wait_at_random(self):
        """Returns the stream for the next kernel."""
        streams = (COMPUTE_STREAM, *SIDE_STREAMS)
        stream = self.shape.choices(streams, (4, 1, 1))[0]
        if self.happens(0.3):
            self.loose_events.append(self.record_event(self.shape.choice((*streams, NCCL_STREAM))))
        waits, syncs = self.happens(0.3), self.happens(self.style.sync_chance / 15)
        syncs_a_stream, any_stream = self.happens(0.4), self.shape.choice(streams)
        age = self.shape.randint(1, 4)
        if len(self.loose_events) >= age:
            if waits:
                self.wait_event(stream, self.loose_events[-age])
            if syncs and syncs_a_stream:
                self.synchronize(stream=any_stream)
            elif syncs:
                self.synchronize(event=self.loose_events[-age])
        return stream

    def all_reduce(self, is_of_gradients=False):
        """Returns the event that follows the collective."""
        name = "ncclDevKernel_AllReduce_Sum_f32_RING_LL"
        with self.span("c10d::allreduce_"):
            self.wait_stream(NCCL_STREAM, COMPUTE_STREAM)
            with self.span("nccl:all_reduce", "user_annotation"):
                collective = self.device_work(name, "communication", self.style.collective_us)
                collective = replace(collective, meeting=self.meeting(is_of_gradients))
                self.launch("cudaLaunchKernelExC", [collective], NCCL_STREAM)
            return self.record_event(NCCL_STREAM)

    def meeting(self, is_of_gradients):
        return ()

    def read_a_number(self):
        with self.span("aten::item"):
            self.copy("DtoH (Device -> Pageable)", (2, 200), return_ns=self.latency_ns(3, 10))
            self.synchronize(stream=COMPUTE_STREAM)

    def copy(self, direction, bounds_us, stream=COMPUTE_STREAM, return_ns=None):
        copy = self.device_work(f"Memcpy {direction}", "copy", bounds_us)
        self.launch("cudaMemcpyAsync", [copy], stream, return_ns)

    def wait_stream(self, stream, awaited_stream):
        self.wait_event(stream, self.record_event(awaited_stream))

    # Single actions

    def work(self, bounds_us):
        self.actions.append(HostWork(self.here(), self.duration_ns(bounds_us)))

    def device_work(self, name, cause, bounds_us):
        stalls = self.with_stalls and self.noise.random() < 0.01
        latencies_ns = self.latency_ns(2, 6), self.latency_ns(1, 2)
        stall_ns = self.latency_ns(1500, 5000) if stalls else 0
        return DeviceWork(name, cause, self.duration_ns(bounds_us), *latencies_ns, stall_ns)

    def launch(self, function, work, stream=COMPUTE_STREAM, return_ns=None):
        call_ns = self.latency_ns(4, 10)
        self.actions.append(Launch(self.here(), call_ns, function, stream, tuple(work), return_ns))

    def record_event(self, stream):
        event = next(self.event_numbers)
        self.actions.append(RecordEvent(self.here(), self.latency_ns(1, 2), stream, event))
        return event

    def wait_event(self, stream, event):
        self.actions.append(WaitEvent(self.here(), self.latency_ns(1, 2), stream, event))

    def synchronize(self, stream=None, event=None):
        self.actions.append(Synchronize(self.here(), self.latency_ns(3, 10), stream, event))

    # Where actions are

    def here(self):
        return Place(self.place.row, self.place.targets | self.ranges)

    def in_phase(self, phase):
        """Another phase of the running module."""
        path, _ = self.place.row.split()
        return Place(f"{path} {phase}", self.place.targets)

    @contextmanager
    def span(self, name, category="cpu_op", **args):
        self.actions.append(Enter(name, category, args))
        self.work((1, 4))
        yield
        self.work((1, 2))
        self.actions.append(Leave())

    @contextmanager
    def module(self, path):
        place = Place(f"{path} forward", self.place.targets | {path})
        with self.owned_by(place), self.span(f"modtime: {path}"):
            self.work((3, 20))
            yield

    @contextmanager
    def range(self, name):
        with self.in_ranges({name}), self.span(name, "user_annotation"):
            yield

    def outside(self, row):
        return self.owned_by(Place(row, frozenset({row})))

    @contextmanager
    def owned_by(self, place):
        outer, self.place = self.place, place
        yield
        self.place = outer

    @contextmanager
    def in_ranges(self, names):
        outer, self.ranges = self.ranges, self.ranges | names
        yield
        self.ranges = outer

    # Chance

    def happens(self, chance):
        return self.shape.random() < chance

    def duration_ns(self, bounds_us):
        return round(1000 * self.shape.uniform(*bounds_us) * self.noise.uniform(0.9, 1.1))

    def latency_ns(self, lowest_us, highest_us):
        return self.noise.randint(1000 * lowest_us, 1000 * highest_us)
