"""The parameters of the views' routes. Device events are synthetic."""

import pytest
from werkzeug.test import Client

from tb_modtime import load
from tb_modtime.server.routes import Routes

from support.files import FIXTURES
from support.runs import run_of, steps
from support.tensorboard import tensorboard
from support.views import NET, write_net

pytestmark = pytest.mark.slow


def test_the_tabs_steps_are_those_of_the_base_too_if_it_has_them(tmp_path):
    for name, times in (("a", [900, 100, 100]), ("b", [900, 200, 200, 200])):
        run_of(tmp_path / name, *steps(fc=times))
    client = Client(Routes({"": str(tmp_path)}))

    def base_steps(chosen):
        query = {"base": "a/synthetic", "recording": "b/synthetic", "steps": chosen}
        return client.get("/plugin/modtime/diff", query_string=query).json["base"]["steps"]

    assert [base_steps(steps) for steps in ("", "1-2", "1-3")] == [[0, 1, 2], [1, 2], [0, 1, 2]]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    logdir = tmp_path_factory.mktemp("logdir")
    write_net(logdir)
    with tensorboard(logdir, "--logdir", logdir, "--path_prefix=/behind/proxy") as running:
        yield running


@pytest.mark.parametrize(
    ("route", "query", "status"),
    [
        ("ops", {"module": "Net.nothing"}, 422),
        ("ops", {"rows": "xyz"}, 400),
        ("calls", {"offset": "-1"}, 400),
        ("window", {"from_us": "nan", "to_us": "1", "pixels": "9"}, 400),
        ("window", {"from_us": "5", "to_us": "5", "pixels": "0"}, 200),
        ("ops", {"sort": "colour"}, 422),
        ("links", {"call": "99999"}, 422),
        ("nothing", {}, 404),
    ],
)
def test_bad_parameters(server, route, query, status):
    found, body = server.get(f"data/plugin/modtime/{route}", recording=NET, **query)
    assert (found, "error" in body) == (status, status != 200)


def test_a_ledger_is_found_by_its_id_or_by_its_recording():
    client = Client(Routes({"": str(FIXTURES / "ledger-version-1")}))
    listing = client.get("/plugin/modtime/recordings").json
    ((recording,), (ledger,)) = listing["recordings"], listing["ledgers"]
    expected = load(FIXTURES / "ledger-version-1").ledger().to_dict()
    assert recording["ledger"] == ledger["id"]
    for query in ({"recording": recording["id"]}, {"ledger": ledger["id"]}):
        assert client.get("/plugin/modtime/ledger", query_string=query).json == expected
    assert client.get("/plugin/modtime/ledger?ledger=other").status_code == 404
