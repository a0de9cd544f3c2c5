import gc
import os
from pathlib import Path

import pytest
from hypothesis import settings

from support.files import CHECKOUT, TESTS
from support.gpu_training import MANY_BLOCKS, device_us, write_gpu_training

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# Full collections would take a third of a simulation's time. `_small_heap` makes one for each file.
gc.set_threshold(*gc.get_threshold()[:2], 1000)

SHARED = CHECKOUT.parent / "shared"
NO_PUBLISHED_TRACES = "needs the published GPU traces"
SLOW_FIXTURES = {"public_traces", "resnet_run"}

# These begin first, so that no process is left alone with one of them at the end.
LONGEST_FIRST = [
    "record/test_inductor.py",
    "cli/test_run.py",
    "cli/test_run_hazards.py",
    "record/automatic",
    "samples",
    "compatibility",
]
# Playwright keeps an event loop in the main thread, so no other test may follow its tests.
LAST = "frontend"


def turn_of(item):
    if item.path.is_relative_to(TESTS / LAST):
        return len(LONGEST_FIRST) + 1
    is_in = [item.path.is_relative_to(TESTS / place) for place in LONGEST_FIRST]
    return [*is_in, True].index(True)


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    """Marks before `-m` selects by marker, and sorts after pytest has."""
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker("browser")
        if SLOW_FIXTURES.intersection(item.fixturenames) or item.get_closest_marker("timed"):
            item.add_marker("slow")
    yield
    items.sort(key=turn_of)


def fail_skips_in_ci(report):
    """In CI, the only reason to skip is that the published traces are absent."""
    if os.environ.get("CI") and report.skipped and not hasattr(report, "wasxfail"):
        path, line, reason = report.longrepr
        if NO_PUBLISHED_TRACES not in reason:
            report.outcome = "failed"
            report.longrepr = f"{path}:{line}: this may not skip when CI is set. {reason}"
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return fail_skips_in_ci((yield))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report():
    return fail_skips_in_ci((yield))


@pytest.fixture(scope="session", autouse=True)
def _cache_of_our_own(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MODTIME_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session", autouse=True)
def _quick_pythons():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(TESTS / "support" / "startup"), prepend=os.pathsep)
        yield


@pytest.fixture(scope="module", autouse=True)
def _small_heap():
    """Spares each collection, and each search for modules, a walk through all earlier imports."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def _terminal_of_80_columns(monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")


@pytest.fixture(scope="session")
def public_traces():
    """Published GPU traces. Only the folder may be absent: a test whose trace is missing fails."""
    folder = Path(os.environ.get("MODTIME_SHARED", SHARED)) / "traces"
    if not folder.is_dir():
        pytest.skip(f"{NO_PUBLISHED_TRACES}, which are not in {folder}")
    return folder


@pytest.fixture(
    scope="session", params=["synthetic", pytest.param("published", marks=pytest.mark.slow)]
)
def large_gpu_trace(request, tmp_path_factory):
    """The path of a trace that is large enough to be cached, and its device time in µs."""
    if request.param == "published":
        folder = request.getfixturevalue("public_traces") / "resnet-checkpoint-ddp"
        return folder / "worker0.pt.trace.json.gz", 100230.072
    path = tmp_path_factory.mktemp("synthetic") / "worker0.pt.trace.json"
    return write_gpu_training(path, MANY_BLOCKS), device_us(MANY_BLOCKS)


@pytest.fixture(scope="session")
def damaged_traces(tmp_path_factory):
    """A folder with `KIND.pt.trace.json` for each kind in `support.damaged`."""
    from support.damaged import record_clean, write_every_kind

    clean = record_clean(tmp_path_factory.mktemp("clean"))
    return write_every_kind(tmp_path_factory.mktemp("damaged"), clean)


@pytest.fixture(scope="session")
def resnet_run(tmp_path_factory):
    """The sample's recording: three steps of a ResNet-18."""
    from tb_modtime.samples.resnet18 import train

    folder = tmp_path_factory.mktemp("resnet")
    train(str(folder))
    return folder


@pytest.fixture
def made_up_time():
    from support.made_up_time import making_up_time

    with making_up_time():
        yield


@pytest.fixture
def no_live_handlers():
    """Handlers of earlier tests live on in reference cycles until they are collected."""
    gc.unfreeze()
    gc.collect()
    gc.freeze()
