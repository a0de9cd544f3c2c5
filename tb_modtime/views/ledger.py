"""Declares the ledger, and what it has to say about a recording."""

from contextlib import suppress

from tb_modtime.analysis.ledger.subject import OpenLedger
from tb_modtime.errors import ModtimeError
from tb_modtime.model.summary import Summary
from tb_modtime.notes.note import Note
from tb_modtime.options.base import Options
from tb_modtime.render.ledger.result import Ledger, caveats, described
from tb_modtime.render.ledger.text import ledger_csv, ledger_text
from tb_modtime.store.finding.ledgers import ledger_beside
from tb_modtime.store.finding.stored import StoredRecording
from tb_modtime.store.opening.ledger import open_ledger
from tb_modtime.views.view import Command, View


def ledger(subject: OpenLedger, options: Options) -> Ledger:
    return described(subject)


def notes_from_ledger(recording: StoredRecording, summary: Summary) -> list[Note]:
    """A recording opens all the same if its ledger is missing or damaged."""
    with suppress(ModtimeError):
        if found := ledger_beside(recording):
            return [
                Note("not_the_job", caveat.sentence)
                for caveat in caveats(open_ledger(found))
                if caveat.first_step == summary.steps[0].number
            ]
    return []


LEDGER = View(
    name="ledger",
    command=Command(
        "the whole job's time by kind, its steps' times, and findings",
        "It needs a folder that `modtime run` wrote. CSV has one row per kind.",
    ),
    options=Options,
    compute=ledger,
    text=ledger_text,
    csv=ledger_csv,
)
