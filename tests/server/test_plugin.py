"""The plugin inside real TensorBoard, without a browser."""

import shutil
import subprocess
import sys

import pytest
from tensorboard.plugins.base_plugin import TBContext

from tb_modtime.server.plugin import ModtimePlugin

from support.synthetic import events_of, write_trace
from support.tensorboard import eventually, tensorboard
from support.trees import Result

EVENTS = events_of("0..9 module Net")


def test_start_up_imports_nothing_slow(tmp_path):
    script = """
import sys
from tensorboard.plugins.base_plugin import TBContext
from tb_modtime.server.plugin import ModtimePlugin
plugin = ModtimePlugin(TBContext(logdir="."))
plugin.is_active(), plugin.get_plugin_apps(), plugin.frontend_metadata()
print(sorted({"torch", "numpy", "msgspec", "rich", "fsspec"} & set(sys.modules)))
"""
    assert subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path) == b"[]\n"


@pytest.mark.parametrize(
    ("names", "active"),
    [([], True), (["events.out.tfevents.1"], False), (["x.tfevents", "w.modtime.json"], True)],
)
def test_the_tab_stays_out_of_other_dashboards_folders(tmp_path, names, active):
    for name in names:
        (tmp_path / name).touch()
    assert ModtimePlugin(TBContext(logdir=str(tmp_path))).is_active() == active


@pytest.mark.slow
def test_no_request_reads_outside_the_log_directory(tmp_path):
    write_trace(tmp_path / "logs/w.pt.trace.json", EVENTS)
    secret = write_trace(tmp_path / "secret.pt.trace.json", EVENTS)
    with tensorboard(tmp_path, "--logdir", tmp_path / "logs") as server:
        assert server.tree("w")[0] == 200
        for name in ("../secret", f"../{secret.name}", secret, tmp_path / "secret", "w\0", ""):
            assert server.tree(name)[0] == 404
        assert server.get("data/plugin/modtime/index.js/../../secret.pt.trace.json")[0] == 404
        assert server.get("data/plugin/modtime/tree")[0] == 400
        status, reply = server.tree("w", steps="7")
        assert (status, reply) == (422, {"error": "there is no step 7; it has step 0"})


def test_torch_tb_profiler_opens_our_trace_in_the_same_tensorboard(tmp_path, resnet_run):
    shutil.copytree(resnet_run, tmp_path / "logs/run")
    command = [sys.executable, "-m", "tensorboard.main"]
    with tensorboard(tmp_path, "--logdir", tmp_path / "logs", command=command) as server:
        (recording,) = server.listing()["recordings"]
        assert server.tree(recording["id"])[1]["tree"] == Result(resnet_run, as_recorded=False).json

        peer = "data/plugin/pytorch_profiler/"
        eventually(lambda: server.get(peer + "runs")[1]["runs"])
        plugins = server.get("data/plugins_listing")[1]
        assert plugins["modtime"]["enabled"]
        assert plugins["pytorch_profiler"]["enabled"]
        where = {"run": "run", "worker": recording["worker"]}
        where["span"] = next(iter(server.get(peer + "spans", **where)[1]), "default")
        table = server.get(peer + "operation/table", group_by="Operation", **where)[1]["data"]
        assert {row["name"]: row["calls"] for row in table}["aten::conv2d"] == 20 * 3
