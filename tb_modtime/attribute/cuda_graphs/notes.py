"""Says which replays were matched to a capture, and why the others were not."""

from collections import Counter
from collections.abc import Iterator, Sequence

from tb_modtime.attribute.cuda_graphs.captures import Capture, CaptureFile
from tb_modtime.attribute.cuda_graphs.fit import names_its_kernels
from tb_modtime.attribute.cuda_graphs.matching import Replay
from tb_modtime.attribute.cuda_graphs.names import NewNames
from tb_modtime.notes.note import Note
from tb_modtime.trace.columns import Role, Trace
from tb_modtime.wording import counted

_MOST_TO_NAME = 3


def graph_notes(
    trace: Trace,
    replays: list[Replay],
    new_names: NewNames,
    own: Sequence[Capture],
    others: Sequence[CaptureFile],
) -> Iterator[Note]:
    if own:
        yield Note(
            "graph_capture",
            f"This trace holds the capture of {counted(len(own), 'CUDA graph')}. A capture runs "
            "no kernels, so its calls have host time only. Beside steps that replay, averages "
            "leave out a step that only captures.",
        )
    if any(replay.match for replay in replays):
        yield Note("graph_matched", _matched(replays, new_names))
    has_launch = len(trace.spans.with_role(Role.GRAPH_LAUNCH)) > 0
    if has_launch and not (replays and all(replay.match for replay in replays)):
        yield Note("graph_launch", _unmatched(replays, others))


def _matched(replays: list[Replay], new_names: NewNames) -> str:
    matches = [replay.match for replay in replays if replay.match]
    captures = {match.capture for match in matches}
    files = list(dict.fromkeys(match.file for match in matches))
    where = ", ".join(files) if len(files) <= _MOST_TO_NAME else counted(len(files), "file")
    events = sum(len(replay.events) for replay in replays if replay.match)
    evidence = "order and name"
    if not all(map(names_its_kernels, captures)):
        evidence = (
            "order, as the launches do not name their kernels. A graph that was not captured "
            "would match too, if it has as many kernels of the same kinds"
        )
    message = (
        f"Matched {counted(events, 'device event')} of {counted(len(matches), 'graph replay')} to "
        f"{counted(len(captures), 'capture')} in {where}, by {evidence}."
    )
    if any(replay.is_matched_by_turn for replay in replays if replay.match):
        message += " Pieces of a model that look alike are taken in the order of their capture."
    if new_names:
        message += (
            " Modules marked “(captured)” have rows of their own, as another trace may mean a "
            "different module by the same name."
        )
    if not any(len(capture.called) for capture in captures):
        message += (
            " No module call was captured, so this gives only the phases. To see the layers, "
            "record the capture with modtime_handler or with_stack=True."
        )
    return message


def _unmatched(replays: list[Replay], others: Sequence[CaptureFile]) -> str:
    left = [replay for replay in replays if not replay.match]
    problems = Counter(replay.problem for replay in left if replay.problem)
    sentences = [
        "Replaying a CUDA graph calls no modules, so without its capture all its kernels count for "
        "the place that launched the graph."
    ]
    for problem, count in problems.most_common(_MOST_TO_NAME):
        share = f"{count:,} of {counted(len(replays), 'replay')}"
        sentences.append(f"No match for {share}: {problem}.")
    useless = [file for file in others if not file.captures][:_MOST_TO_NAME]
    sentences += [
        f"{file.name}: {file.problem or 'it holds no whole capture'}." for file in useless
    ]
    if not replays:
        sentences.append("The trace has no device event of any replay.")
    elif not problems:
        sentences.append("To see the layers, record the capture too.")
    return " ".join(sentences)
