"""The plugin's GET routes. They send numbers and names; the browser sorts, filters and draws."""

import logging
import threading
from collections.abc import Iterable
from contextlib import ExitStack
from functools import partial
from importlib.resources import files
from pathlib import Path
from typing import Any
from urllib.parse import quote

import msgspec
from tensorboard.backend import http_util
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound
from werkzeug.wrappers import Request, Response

from tb_modtime.errors import ModtimeError, readable
from tb_modtime.model.ranks import rank_in_name
from tb_modtime.processes.spare import SpareWorker
from tb_modtime.server.query import Query, StillLoadingError
from tb_modtime.server.replies import ListedLedger, ListedRecording, RecordingList, StillLoading
from tb_modtime.store.files.recognition import is_plainly_unreadable
from tb_modtime.store.filesystem.access import open_file
from tb_modtime.store.filesystem.locations import is_remote
from tb_modtime.store.finding.default import default_undamaged_recording
from tb_modtime.store.finding.ledgers import LedgerIndex
from tb_modtime.store.finding.log_directories import LogDirectories
from tb_modtime.store.finding.peers import jobs_by_run
from tb_modtime.store.opening.background import Loader
from tb_modtime.trace.read import naming_failures
from tb_modtime.views.registry import VIEWS
from tb_modtime.views.report import Failure

_ROUTE_PREFIX = "/plugin/modtime/"
_DOWNLOAD_BLOCK_BYTES = 1 << 20


class Routes:
    """A WSGI app. Every failure reaches the page as `{"error": message}`."""

    def __init__(self, folders: dict[str, str], spare: SpareWorker | None = None) -> None:
        self._folders = folders
        self._spare = spare
        self._directories = LogDirectories(folders)
        self._loader: Loader | None = None  # made on use, so that a bad setting can be reported
        self._lock = threading.Lock()

    def __call__(self, environ: Any, start_response: Any) -> Iterable[bytes]:
        request = Request(environ)
        try:
            if request.method not in ("GET", "HEAD"):
                raise MethodNotAllowed
            response = self._answer(request)
        except HTTPException as error:
            response = _json(request, Failure(str(error.description)), error.code or 500)
        except StillLoadingError as loading:
            response = _json(request, StillLoading(loading.fraction_read), 202)
        except ModtimeError as error:
            response = _json(request, Failure(readable(str(error))), 422)
        except Exception as error:
            logging.getLogger("tb_modtime").exception("Request failed: %s", request.full_path)
            response = _json(request, Failure(f"tb_modtime failed: {error!r}"), 500)
        return response(environ, start_response)

    def _answer(self, request: Request) -> Response:
        route = request.path.rstrip("/").rpartition(_ROUTE_PREFIX)[2]
        query = Query(request, self._directories, self._shared_loader)
        if route in VIEWS:
            return _json(request, query.answer(VIEWS[route]))
        if route == "recordings":
            return _json(request, self._recordings())
        if route == "trace":
            return _download(query)
        if route == "index.js":
            return _script(request)
        raise NotFound("There is no such route.")

    def _shared_loader(self) -> Loader:
        with self._lock:
            self._loader = self._loader or Loader(self._spare)
            return self._loader

    def _recordings(self) -> RecordingList:
        found = self._directories.list()
        recordings = list(found.recordings.values())
        ledgers = LedgerIndex(found.ledgers.values())
        jobs = jobs_by_run(recordings)
        first = next(iter(self._folders.values()), ".")
        return RecordingList(
            folders=[readable(folder) for folder in self._folders.values()],
            folder_to_record_in=readable(
                first if is_remote(first) else str(Path(first).absolute())
            ),
            problems=found.problems,
            default=default_undamaged_recording(recordings).id if recordings else None,
            recordings=[
                ListedRecording(
                    id=recording.id,
                    run=recording.run,
                    worker=recording.worker,
                    rank=rank_in_name(recording.worker),
                    job=jobs.get(recording.run),
                    cycle=recording.cycle,
                    written_ms=recording.written_ns // 10**6,
                    version=self._directories.versions.of(recording),
                    has_trace=recording.trace is not None,
                    is_unreadable=is_plainly_unreadable(recording.trace, recording.summary),
                    ledger=ledger.id if (ledger := ledgers.of(recording)) else None,
                )
                for recording in recordings
            ],
            ledgers=[
                ListedLedger(
                    each.id, each.run, each.worker, each.began_ns // 10**6, each.file.version
                )
                for each in found.ledgers.values()
            ],
        )


def _download(query: Query) -> Response:
    """The trace as it is on disk, block by block."""
    file = query.recording.trace
    if file is None:
        raise NotFound("This recording has only its summary.")
    cleanup = ExitStack()
    with naming_failures(file.location):
        reader = cleanup.enter_context(open_file(file))
    response = Response(
        iter(partial(reader.read, _DOWNLOAD_BLOCK_BYTES), b""),
        content_type="application/octet-stream",
        headers={
            "Content-Disposition": f"attachment; filename*=UTF-8''{quote(readable(file.name))}",
            "X-Content-Type-Options": "nosniff",
        },
    )
    response.call_on_close(cleanup.close)
    return response


def _script(request: Request) -> Response:
    bundle = files("tb_modtime").joinpath("static/index.js").read_bytes()
    response: Response = http_util.Respond(request, bundle, "text/javascript")
    return response


def _json(request: Request, content: object, status: int = 200) -> Response:
    body = msgspec.json.encode(content)
    response: Response = http_util.Respond(request, body, "application/json", status)
    return response
