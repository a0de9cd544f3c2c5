"""Every surface follows from a view's declaration."""

import inspect
import re

import msgspec
import pytest
from werkzeug.test import Client

from tb_modtime import Profile
from tb_modtime.cli.main import main
from tb_modtime.server.routes import Routes
from tb_modtime.views.registry import VIEWS

from support.files import FIXTURES

COMMANDS = [name for name, view in VIEWS.items() if view.command]


@pytest.mark.parametrize("name", COMMANDS)
def test_each_option_is_a_flag_and_a_documented_argument(name, capsys):
    with pytest.raises(SystemExit):
        main([name, "--help"])
    flags = set(re.findall(r"\[--([a-z-]+)", capsys.readouterr().out))
    method = getattr(Profile, name)
    for option in VIEWS[name].options.described():
        assert option.name.replace("_", "-") in flags
        assert inspect.signature(method).parameters[option.name].default == option.default
        assert f"{option.name}: {option.help.text}" in method.__doc__


@pytest.fixture(scope="module")
def client():
    folders = {
        "": "version-1-synthetic-training",
        "llm": "version-2-generation",
        "job": "ledger-version-1",
        "ranks": "version-1-all-fields/synthetic-job",
    }
    return Client(Routes({run: str(FIXTURES / name) for run, name in folders.items()}))


@pytest.mark.parametrize("name", VIEWS)
def test_each_route_sends_the_type_that_the_tab_is_promised(client, name):
    recordings = {"generation": "llm/worker", "ledger": "job/host_19331.1798729904176545673"}
    recordings["job_timeline"] = "ranks/rank0_host_1.1"
    query = {"recording": recordings.get(name, "after/w.1"), "base": "before/w.1"}
    response = client.get(f"/plugin/modtime/{name}", query_string=query)
    assert response.status_code == 200
    reply = msgspec.json.decode(response.data, type=VIEWS[name].reply_type)
    assert msgspec.json.decode(msgspec.json.encode(reply)) == response.json
