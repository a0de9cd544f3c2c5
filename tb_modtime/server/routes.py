"""The plugin's GET routes. They send numbers and names; the browser sorts, filters and draws."""

import logging
import re
import threading
from collections.abc import Iterable
from importlib.resources import files
from typing import Any

import msgspec
from tensorboard.backend import http_util
from werkzeug.exceptions import BadRequest, HTTPException, MethodNotAllowed, NotFound
from werkzeug.wrappers import Request, Response

from tb_modtime.analysis.selection import steps_for_a_mean
from tb_modtime.analysis.summary import Summary
from tb_modtime.analysis.tree import module_tree
from tb_modtime.errors import ModtimeError
from tb_modtime.store.files import readable
from tb_modtime.store.jobs import Jobs
from tb_modtime.store.library import Library
from tb_modtime.store.recordings import default_recording


class _StillLoadingError(Exception):
    def __init__(self, fraction_read: float | None) -> None:
        self.fraction_read = fraction_read


class Routes:
    """A WSGI app. Every failure reaches the page as `{"error": message}`."""

    def __init__(self, folders: dict[str, str]) -> None:
        self._folders = folders
        self._library = Library(folders)
        self._jobs: Jobs | None = None  # made on use, so that a bad setting can be reported
        self._lock = threading.Lock()
        self._views = {"index.js": _script, "recordings": self._recordings, "tree": self._tree}

    def __call__(self, environ: Any, start_response: Any) -> Iterable[bytes]:
        request = Request(environ)
        try:
            if request.method not in ("GET", "HEAD"):
                raise MethodNotAllowed
            response = self._views[request.path.rstrip("/").rpartition("/")[2]](request)
        except HTTPException as error:
            response = _json(request, {"error": error.description}, error.code or 500)
        except _StillLoadingError as loading:
            response = _json(request, {"progress": loading.fraction_read}, 202)
        except ModtimeError as error:
            response = _json(request, {"error": readable(str(error))}, 422)
        except Exception as error:
            logging.getLogger("tb_modtime").exception("Request failed: %s", request.full_path)
            response = _json(request, {"error": f"tb_modtime failed: {error!r}"}, 500)
        return response(environ, start_response)

    def _recordings(self, request: Request) -> Response:
        found = self._library.list()
        recordings = list(found.recordings.values())
        listing = {
            "folders": [readable(folder) for folder in self._folders.values()],
            "problems": found.problems,
            "default": default_recording(recordings).id if recordings else None,
            "recordings": [
                {
                    "id": recording.id,
                    "run": recording.run,
                    "worker": recording.worker,
                    "cycle": recording.cycle,
                    "written_ms": recording.written_ns // 10**6,
                    "version": recording.version,
                }
                for recording in recordings
            ],
        }
        return _json(request, listing)

    def _tree(self, request: Request) -> Response:
        summary, version = self._open(request)
        return _json(
            request,
            {
                "tree": module_tree(
                    summary, steps_for_a_mean(summary.steps, request.args.get("steps") or None)
                ),
                "steps": [step.number for step in summary.steps],
                "version": version,
                "environment": summary.environment,
            },
        )

    def _open(self, request: Request) -> tuple[Summary, str]:
        """Also the version that was read, which the files may have outgrown since."""
        recording_id = request.args.get("recording")
        if recording_id is None:
            raise BadRequest("The recording parameter is missing.")
        recording = self._library.find(recording_id)
        if recording is None:
            raise NotFound(f"The log directory has no recording {recording_id!r}.")
        seconds = _seconds_to_wait(request)
        with self._lock:
            self._jobs = self._jobs or Jobs()
        job = self._jobs.job_for(recording, or_earlier=seconds is not None)
        summary = job.wait(seconds)
        if summary is None:
            raise _StillLoadingError(job.fraction_read)
        return summary, job.recording.version


def _seconds_to_wait(request: Request) -> float | None:
    """Without `wait` the answer is the result, however long that takes."""
    text = request.args.get("wait")
    if text is not None and not re.fullmatch(r"[0-9]+(\.[0-9]*)?", text):
        raise BadRequest("The wait parameter must be a number of seconds.")
    return None if text is None else float(text)


def _script(request: Request) -> Response:
    bundle = files("tb_modtime").joinpath("static/index.js").read_bytes()
    response: Response = http_util.Respond(request, bundle, "text/javascript")
    return response


def _json(request: Request, content: object, status: int = 200) -> Response:
    body = msgspec.json.encode(content)
    response: Response = http_util.Respond(request, body, "application/json", status)
    return response
