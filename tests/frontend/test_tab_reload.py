"""What TensorBoard's reload button brings into an open tab."""

from playwright.sync_api import expect

from support.browser import Tab
from support.graphs import replay, training_capture
from support.synthetic import write_trace
from support.tensorboard import tensorboard


def test_a_capture_that_arrives_gives_the_replay_its_layers(browser, tmp_path):
    write_trace(tmp_path / "logs/w.pt.trace.json", replay())
    with tensorboard(tmp_path, "--logdir", tmp_path / "logs") as server:
        tab = Tab(browser, server).open(recording="w")
        tab.settle()
        expect(tab.row("Net")).to_have_count(0)
        write_trace(tmp_path / "logs/capture_traces/w.pt.trace.json", training_capture())
        tab.reload_data()
        expect(tab.row("Net.fc")).to_be_visible()
        tab.page.close()
