"""Reads a ledger. It is small, so nothing is kept."""

from tb_modtime.analysis.ledger.subject import OpenLedger
from tb_modtime.errors import ModtimeError
from tb_modtime.model.ledger import decode_ledger
from tb_modtime.notes.note import Note
from tb_modtime.store.filesystem.access import read_bytes
from tb_modtime.store.finding.stored import FoundLedger
from tb_modtime.trace.read import naming_failures

_MOST_BYTES = 16 << 20  # over a hundred times what `modtime run` writes


def open_ledger(found: FoundLedger, *notes: Note) -> OpenLedger:
    location = found.file.location
    with naming_failures(location):
        text = read_bytes(found.file, _MOST_BYTES + 1)
        if len(text) > _MOST_BYTES:
            raise ModtimeError(f"{location}: the file is too large to be a ledger")
        return OpenLedger(found.worker, decode_ledger(text), list(notes))
