"""Answers `--checkpoint`, `--batch` and `--fit` for one device of one recording."""

import math
from dataclasses import replace
from typing import NamedTuple

import msgspec
import numpy as np

from tb_modtime.analysis.fit.modules import OBSTACLES, Modules
from tb_modtime.analysis.fit.plan import MOST_TO_TRY_ALL, cheapest_choice
from tb_modtime.analysis.fit.recomputation import costs_ns
from tb_modtime.analysis.fit.replay import MemoryReplay, table_for_replay
from tb_modtime.analysis.memory.budget import MemoryBudget
from tb_modtime.analysis.memory.devices import SelectedBlocks
from tb_modtime.analysis.subject import Subject
from tb_modtime.attribute.memory.lifetimes import backward_passes
from tb_modtime.errors import ModtimeError
from tb_modtime.model.measurements import Phase
from tb_modtime.model.rows import Rows
from tb_modtime.model.selection import Selection
from tb_modtime.notes.memory import (
    BATCH_IN_COMPILED_CODE,
    BATCH_OF_ONE,
    CACHE_IS_ON,
    STATISTICS_TWICE,
    blocks_left_out,
    may_be_weights,
)
from tb_modtime.notes.note import Note
from tb_modtime.options.whatif import WhatIfOptions, parse_size
from tb_modtime.trace.columns import Mask
from tb_modtime.wording import describe_numbers

MOST_BLOCKS = 300
_NOTABLE_DOUBT = 0.02  # of the peak


class PeakPrediction(msgspec.Struct, frozen=True):
    """The peak of the selected steps, before and after."""

    device: str
    base_bytes: int
    new_bytes: int
    base_budget: MemoryBudget
    new_budget: MemoryBudget
    batch_size: int | None  # as recorded: the first dimension of the model's input, if that is sure
    rank: int | None  # of a job: the fullest, unless one was chosen


class LargestBatch(msgspec.Struct, frozen=True):
    factor: float  # times the recorded batch
    batch_size: int | None


class Fit(msgspec.Struct, frozen=True):
    """A largest batch is None if nothing grows with the batch."""

    limit_bytes: int
    gap_bytes: int  # between allocated and reserved, as recorded; the peak must leave room for it
    fits: bool  # if not, the modules are those that give the lowest peak
    blocks: int  # how many there were to choose from
    is_exhaustive: bool  # whether all their combinations were tried
    largest_without: LargestBatch | None  # with no more checkpointed than was recorded
    largest_with: LargestBatch | None  # with the chosen modules
    largest_with_all: LargestBatch | None  # with all blocks


class MemoryAnswer(NamedTuple):
    peak: PeakPrediction
    fit: Fit | None
    checkpointed: list[tuple[str, ...]]  # the names in each module's path, from its root on
    has_cache: bool  # one of those is given a key-value cache
    was_checkpointed: bool  # the recording has recomputation already
    has_given: bool  # the user named some of the modules, so a plan had to keep those
    notes: list[Note]

    @property
    def paths(self) -> list[str]:
        return [".".join(names) for names in self.checkpointed]


def fullest_rank(subject: Subject, wanted_rank: int | None) -> Subject:
    """In the same steps, with all work selected. One recording is its own fullest rank."""
    recording, selected = subject.recording, subject.selected
    selection = Selection(steps=selected.step_numbers, as_recorded=selected.selection.as_recorded)
    if job := recording.job:
        ranks = job.whole.ranks
        peaks = [digest.peak_bytes for digest in ranks.digests]
        if (
            wanted_rank is None
            and any(peaks)
            and (without := ranks.ranks_where(lambda each: not each.peak_bytes))
        ):
            raise ModtimeError(
                f"no memory was recorded on {describe_numbers('rank', without)}, so the fullest "
                "rank is unknown; ask about one worker"
            )
        rank = (
            ranks.ranks.index(wanted_rank) if wanted_rank in ranks.ranks else int(np.argmax(peaks))
        )
        recording = job.open_rank(ranks.digests[rank])
        shared = set(selected.step_numbers).intersection(recording.summary.working_steps)
        selection = replace(selection, steps=sorted(shared or recording.summary.working_steps))
    return Subject(recording, selection)


def predict_memory(subject: Subject, options: WhatIfOptions) -> MemoryAnswer:
    rank = fullest_rank(subject, options.rank)
    as_recorded = Subject(rank.recording, rank.selected.selection, as_recorded=True)
    memory = SelectedBlocks(as_recorded, options.device)
    table, events, factor = table_for_replay(memory), memory.events, options.batch or 1
    rows, modules = events.summary.rows, Modules(events)
    given = modules.given(list(options.checkpoint))
    blocks, notes = _blocks(modules, rows, given, options) if options.fit else ([], [])
    candidates = sorted(given + blocks)
    replay = MemoryReplay(memory, table, candidates)
    is_chosen, nothing = np.isin(candidates, given), np.zeros(len(candidates), bool)

    fit, batch_size = None, None if table.may_be_sequence_first else table.batch_size
    if options.fit:
        limit_bytes, gap_bytes = parse_size(options.fit), _gap_bytes(memory)
        room_bytes = limit_bytes - gap_bytes
        _, pass_end_ns = backward_passes(events.trace, events.attribution)
        round_ends = 2 * np.searchsorted(memory.blocks.time_ns, pass_end_ns)
        costs = costs_ns(rank.recording.events, candidates)
        is_chosen = cheapest_choice(replay, factor, room_bytes, costs, is_chosen, round_ends)

        def largest(choice: Mask) -> LargestBatch | None:
            return _largest_batch(replay.largest_factor(choice, room_bytes), batch_size)

        fit = Fit(
            limit_bytes=limit_bytes,
            gap_bytes=gap_bytes,
            fits=replay.peak(is_chosen, factor)[1] <= room_bytes,
            blocks=len(blocks),
            is_exhaustive=len(blocks) <= MOST_TO_TRY_ALL,
            largest_without=largest(nothing),
            largest_with=largest(is_chosen),
            largest_with_all=largest(~nothing),
        )

    def peak(choice: Mask, by: float) -> tuple[int, MemoryBudget]:
        slot, peak_bytes = replay.peak(choice, by)
        return peak_bytes, MemoryBudget.of(replay.by_purpose(choice, by, slot), memory.recorded)

    (base_bytes, base_budget), (new_bytes, new_budget) = peak(nothing, 1), peak(is_chosen, factor)
    chosen = [module for module, is_in in zip(candidates, is_chosen, strict=True) if is_in]
    calls = replay.checkpoints.calls
    has_cache = np.array([note.has_cache for note in calls.notes], bool)
    largest_factor = fit.largest_with.factor if fit and fit.largest_with else None
    if scaled_by := options.batch or largest_factor:
        notes += _doubts_about_a_batch(replay, is_chosen, scaled_by)
        if events.summary.has_compiled_code:
            notes.append(BATCH_IN_COMPILED_CODE)
        if batch_size == 1:
            notes.append(BATCH_OF_ONE)
    if needs_no_cache := bool(is_chosen[calls.module[has_cache]].any()):
        notes.append(CACHE_IS_ON)
    return MemoryAnswer(
        PeakPrediction(
            *(memory.header["device"] or "", base_bytes, new_bytes, base_budget, new_budget),
            batch_size=batch_size,
            rank=events.summary.environment.rank if subject.recording.job else None,
        ),
        fit,
        [tuple(rows[row].name for row in reversed(rows.lineage(module))) for module in chosen],
        has_cache=needs_no_cache,
        was_checkpointed=bool((events.summary.times.phase == Phase.RECOMPUTE).any()),
        has_given=bool(given),
        notes=[*notes, *_notes_on_statistics(rows, chosen)],
    )


def _blocks(
    modules: Modules, rows: Rows, given: list[int], options: WhatIfOptions
) -> tuple[list[int], list[Note]]:
    """Those to choose from besides the given ones, and why others are left out."""
    is_given = np.isin(np.arange(len(rows)), given)
    overlaps = rows.with_descendants(is_given) | rows.with_ancestors(is_given)
    found = modules.named([options.module]) if options.module else modules.blocks()
    by_obstacle = {obstacle: list[int]() for obstacle in (None, *OBSTACLES)}
    for module in found:
        if not overlaps[module]:
            by_obstacle[modules.obstacle(module)].append(module)
    blocks = by_obstacle[None]
    if len(blocks) > MOST_BLOCKS:
        raise ModtimeError(
            f"there are {len(blocks):,} blocks to choose from, and a plan takes at most "
            f"{MOST_BLOCKS}; name fewer or larger ones with --module"
        )
    return blocks, [
        blocks_left_out([rows[module].path for module in by_obstacle[obstacle]], reason)
        for obstacle, reason in OBSTACLES.items()
        if by_obstacle[obstacle]
    ]


def _doubts_about_a_batch(replay: MemoryReplay, is_chosen: Mask, factor: float) -> list[Note]:
    _, peak_bytes = replay.peak(is_chosen, factor)
    other_bytes = replay.peak_without_doubts(is_chosen, factor)
    is_notable = abs(other_bytes - peak_bytes) > _NOTABLE_DOUBT * peak_bytes
    return [may_be_weights(factor, peak_bytes, other_bytes)] if is_notable else []


def _gap_bytes(memory: SelectedBlocks) -> int:
    blocks = memory.blocks
    is_selected = memory.selected.has_step[blocks.step]
    return max(int(blocks.reserved[is_selected].max() - blocks.allocated[is_selected].max()), 0)


def _largest_batch(factor: float | None, batch_size: int | None) -> LargestBatch | None:
    """Rounded down, so that it still fits."""
    if factor is None:
        return None
    return LargestBatch(math.floor(1000 * factor) / 1000, batch_size and int(batch_size * factor))


def _notes_on_statistics(rows: Rows, chosen: list[int]) -> list[Note]:
    is_repeated = rows.with_descendants(np.isin(np.arange(len(rows)), chosen))
    classes = (rows[row].class_name or "" for row in np.flatnonzero(is_repeated).tolist())
    return (
        [STATISTICS_TWICE]
        if any("BatchNorm" in name or "SpectralNorm" in name for name in classes)
        else []
    )
