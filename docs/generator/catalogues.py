"""The pages that list a table of the code: settings, notes and findings."""

from collections.abc import Iterable, Iterator

from tb_modtime import settings
from tb_modtime.notes.catalogue import KINDS_IN_A_DIFF, TOPICS
from tb_modtime.notes.note import BySurface, NoteKind
from tb_modtime.render.findings.catalogue import FINDING_KINDS, FindingKind
from tb_modtime.render.ledger.findings import JOB_FINDING_KINDS, JobFindingKind

from .markdown import code_list, sentence, table

_HEADER = ("Code", "Meaning", "What to do")


def environment_page() -> Iterator[str]:
    yield "# Environment variables"
    yield "An error about a limit names the variable that raises it."
    rows = [
        (f"`{setting.variable}`", setting.described_default, sentence(setting.meaning))
        for setting in vars(settings).values()
        if isinstance(setting, settings.Limit | settings.Text)
    ]
    yield table(("Variable", "Default", "Meaning"), rows)


def notes_page() -> Iterator[str]:
    yield "# Notes"
    yield (
        "A note is a line beside a result. It says what was not recorded, what was left out, or "
        "why a figure may mislead. Its `code` is in the JSON's `notes`."
    )
    for topic, kinds in TOPICS.items():
        yield f"## {topic}"
        yield table(_HEADER, [(f"`{kind.code}`", _meaning(kind), _advice(kind)) for kind in kinds])


def _meaning(kind: NoteKind) -> str:
    sentences = [sentence(kind.meaning)]
    if codes := [code for code, repeated in KINDS_IN_A_DIFF.items() if repeated is kind]:
        sentences.append(f"In a diff: {code_list(codes)}.")
    if kind.bars_gate:
        sentences.append("A gate refuses such a recording.")
    return " ".join(sentences)


def _advice(kind: NoteKind) -> str:
    if isinstance(kind.advice, BySurface):
        return f"Terminal: {sentence(kind.advice.terminal)} Tab: {sentence(kind.advice.tab)}"
    return sentence(kind.advice)


def findings_page() -> Iterator[str]:
    yield "# Findings"
    yield "A [finding](../critical-path.md#findings) is a common cause of lost time."
    yield "## In the recorded steps"
    yield _findings(FINDING_KINDS.values())
    yield "## In the whole job"
    yield "These come from [the ledger](../ledger.md). The job is its time after start-up."
    yield _findings(JOB_FINDING_KINDS.values())


def _findings(kinds: Iterable[FindingKind | JobFindingKind]) -> str:
    rows = [(f"`{kind.code}`", sentence(kind.meaning), sentence(kind.advice)) for kind in kinds]
    return table(_HEADER, rows)
