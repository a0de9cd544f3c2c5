"""The class that TensorBoard loads. It imports nothing slow: the routes load on first use."""

import re
import threading
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from tensorboard.plugins import base_plugin

from tb_modtime.processes.spare import SpareWorker
from tb_modtime.store.files.names import parse_file_name, parse_ledger_name, parse_other_name
from tb_modtime.store.filesystem.local import walk
from tb_modtime.store.filesystem.locations import is_remote, locate

WsgiApp = Callable[[Any, Any], Iterable[bytes]]

_SEARCH_SECONDS = 0.2  # TensorBoard lists no tab until every plugin has answered
# A URI, an absolute path or a drive letter has a colon that does not end a name.
_NAMED_PATH = re.compile(r"(?![a-zA-Z][\w.+-]*://|/|[a-zA-Z]:[\\/])([^:]+):(.*)", re.DOTALL)


class ModtimePlugin(base_plugin.TBPlugin):  # type: ignore[misc]
    plugin_name = "modtime"

    def __init__(self, context: base_plugin.TBContext) -> None:
        logdir_spec = getattr(context.flags, "logdir_spec", "")
        self._folders = _folders_by_name(context.logdir or "", logdir_spec or "")
        self._routes: WsgiApp | None = None
        self._lock = threading.Lock()

    def frontend_metadata(self) -> base_plugin.FrontendMetadata:
        return base_plugin.FrontendMetadata(es_module_path="/index.js", tab_name="modtime")

    def get_plugin_apps(self) -> dict[str, WsgiApp]:
        return {"/*": self._serve}

    def is_active(self) -> bool:
        """False only where there are other dashboards' files and surely none of ours.

        In an empty folder the tab stays, to say how to record and to pick up the first trace.
        """
        deadline = time.monotonic() + _SEARCH_SECONDS
        has_event_files = False
        for root in self._folders.values():
            if is_remote(root):
                return True
            for folder, names in walk(Path(root)):
                if time.monotonic() > deadline or any(map(_is_ours, names)):
                    return True
                for name in filter(parse_other_name, names):
                    if time.monotonic() > deadline or _is_trace(folder / name):
                        return True
                has_event_files = has_event_files or any("tfevents" in name for name in names)
        return not has_event_files

    def _serve(self, environ: Any, start_response: Any) -> Iterable[bytes]:
        with self._lock:
            if self._routes is None:
                self._routes = _load_routes(self._folders)
        return self._routes(environ, start_response)


def _load_routes(folders: dict[str, str]) -> WsgiApp:
    """The spare worker starts first, so that it does its imports while this process does."""
    spare = SpareWorker("tb_modtime.store.opening.preparation:prepare_spare_worker")
    from tb_modtime.server.routes import Routes

    return Routes(folders, spare)


def _is_ours(name: str) -> bool:
    return bool(parse_file_name(name) or parse_ledger_name(name))


def _is_trace(path: Path) -> bool:
    from tb_modtime.store.files.recognition import is_trace
    from tb_modtime.store.filesystem.access import look_at

    try:
        return path.is_file() and is_trace(look_at(str(path)))
    except OSError:
        return False


def _folders_by_name(logdir: str, logdir_spec: str) -> dict[str, str]:
    """TensorBoard's two flags as locations, by the name that starts the names of their runs."""
    if logdir:
        return {"": locate(logdir)}
    folders = {}
    for part in filter(None, logdir_spec.split(",")):
        named = _NAMED_PATH.fullmatch(part)
        name, path = named.groups() if named else (part, part)
        folders[name if name not in folders else f"{name} ({path})"] = locate(path)
    return folders
