"""What the views of memory share: the choice of a device, and its blocks."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from tb_modtime.analysis.selection import Header, Result, Selected
from tb_modtime.analysis.subject import Subject
from tb_modtime.attribute.memory.blocks import blocks_on
from tb_modtime.attribute.memory.lifetimes import Lifetimes, find_lifetimes
from tb_modtime.errors import ModtimeError
from tb_modtime.model.summary import DeviceMemory, Summary
from tb_modtime.notes.memory import (
    CPU_MEMORY,
    MEMORY_NOT_RECORDED,
    NO_ALLOCATION,
    OLD_MEMORY_FORMAT,
)
from tb_modtime.notes.note import Note
from tb_modtime.trace.columns import Mask


class DeviceResult(Result, frozen=True):
    device: str | None
    devices: list[str]


class DeviceHeader(Header):
    """The fields of `DeviceResult`."""

    device: str | None
    devices: list[str]


def choose_device(summary: Summary, wanted: str | None) -> str | None:
    """`wanted` may also be a `torch.device`."""
    devices = _devices(summary)
    if wanted and str(wanted) not in devices:
        has = ", ".join(devices) or "none; add profile_memory=True"
        raise ModtimeError(f"there is no memory on device {str(wanted)!r}; it has {has}")
    return str(wanted) if wanted else next(iter(devices), None)


def memory_on(device: str | None, summary: Summary) -> DeviceMemory | None:
    return next((memory for memory in summary.memory if memory.device == device), None)


def device_header(selected: Selected, device: str | None, *notes: Note) -> DeviceHeader:
    header = selected.header(*_device_notes(selected.summary, device), *notes, has_times=False)
    return DeviceHeader(**header, device=device, devices=_devices(selected.summary))


class SelectedBlocks:
    """The allocations of one device in the trace, with a selection applied."""

    def __init__(self, subject: Subject, wanted_device: str | None) -> None:
        choose_device(subject.selected.summary, wanted_device)  # before a trace is read in vain
        self.traced = subject.in_trace()
        self.events, self.selected = self.traced.events, self.traced.selected
        device = choose_device(self.events.summary, wanted_device)
        self.header = device_header(self.selected, device)
        self.recorded = memory_on(device, self.events.summary)
        self.blocks = self.events.blocks.get(device or "") or blocks_on(
            None, self.events.trace, self.events.attribution
        )

    @property
    def is_exact(self) -> bool:
        """Whether a block has just the size that was asked for."""
        return self.header["device"] == "cpu"

    @cached_property
    def lifetimes(self) -> Lifetimes:
        return find_lifetimes(self.events.trace, self.events.attribution, self.blocks)

    def is_selected_allocation(self) -> Mask:
        """By the selected module and phase in any step, as a block can outlive its own."""
        blocks = self.blocks
        step = np.full_like(blocks.step, self.selected.step_indices[0])
        return (blocks.size > 0) & self.traced.contains(
            blocks.owner, blocks.phase, step, blocks.position
        )


def _devices(summary: Summary) -> list[str]:
    """The default comes first: one that ran out, or the fullest accelerator, or else the CPU."""
    fullest = {
        memory.device: max((peak.allocated for peak in memory.peaks if peak), default=0)
        for memory in summary.memory
    }
    recorded, failed = set(fullest), {memory.device for memory in summary.memory if memory.failure}
    fullest = summary.rows.parameter_devices | fullest
    return sorted(
        fullest,
        key=lambda name: (
            name not in failed,
            name not in recorded,
            name == "cpu",
            -fullest[name],
            name,
        ),
    )


def _device_notes(summary: Summary, device: str | None) -> Iterator[Note]:
    if not summary.memory and summary.has_note("unusable_memory_events"):
        yield OLD_MEMORY_FORMAT
    elif not summary.memory and "profile_memory" not in summary.environment.options:
        yield MEMORY_NOT_RECORDED
    elif (memory := memory_on(device, summary)) is None:
        yield NO_ALLOCATION
    elif not memory.counts_earlier_tensors:
        yield CPU_MEMORY
