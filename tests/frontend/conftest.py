"""The browser, and the log directory that the tests of the views share."""

import os
import shutil

import pytest
import torch

from support.browser import Tab, chromium
from support.files import FIXTURES
from support.gpu_training import write_gpu_training
from support.recording import mlp, record, training
from support.synthetic import events_of, span, write_trace
from support.tensorboard import tensorboard
from support.views import write_deep, write_net


@pytest.fixture(scope="session")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture(scope="session")
def emptied_tabs():
    """By server. TensorBoard's own page takes several times as long to load as the tab in it."""
    return {}


@pytest.fixture
def tab(request, browser, server, emptied_tabs):
    """A new document of the tab, in a page of TensorBoard that an earlier test may have loaded."""
    opened = emptied_tabs.pop(server, None) or Tab(browser, server)
    failures = request.session.testsfailed
    yield opened
    if opened.is_reusable and not opened.problems and request.session.testsfailed == failures:
        opened.empty()
        emptied_tabs[server] = opened
    else:
        opened.page.close()
    assert opened.problems == []


@pytest.fixture
def own_tab(browser, server):
    """For a test that changes TensorBoard's page, or is about the way in which that loads."""
    opened = Tab(browser, server)
    yield opened
    opened.page.close()
    assert opened.problems == []


@pytest.fixture(scope="session")
def server(tmp_path_factory, resnet_run):
    """A test file that needs other recordings defines a `server` of its own."""
    logdir = tmp_path_factory.mktemp("logdir")
    shutil.copytree(resnet_run, logdir / "cpu")
    shutil.copytree(resnet_run, logdir / "summary", ignore=shutil.ignore_patterns("*.trace.json"))
    (whole,) = shutil.copytree(resnet_run, logdir / "cut-off").glob("*.trace.json")
    os.truncate(whole, whole.stat().st_size // 2)
    write_gpu_training(logdir / "gpu/synthetic.pt.trace.json")
    write_gpu_training(logdir / "no-modules/synthetic.pt.trace.json", with_modules=False)
    shutil.copytree(FIXTURES / "version-2-generation", logdir / "generation")
    write_net(logdir)
    write_deep(logdir)
    write_trace(logdir / "kernels-only/w.pt.trace.json", events_of("0..9 kernel gemm"))
    lengths = [(0, 90_000), (90_000, 91_000), (91_000, 92_000)]
    slow = [span(f"ProfilerStep#{n}", *edges) for n, edges in enumerate(lengths, start=1)]
    slow += [span("modtime: Net", start + 1, end - 1) for start, end in lengths]
    write_trace(logdir / "slow/w.pt.trace.json", slow)
    write_trace(logdir / "many/w.pt.trace.json", [span(f"op{at}", at, at + 1) for at in range(450)])
    compiled = torch.compile(mlp(), backend="aot_eager")
    record(logdir / "region", training(compiled), record_shapes=True)
    with tensorboard(logdir, "--logdir", logdir, "--path_prefix=/behind/proxy") as running:
        yield running
