"""Installed outside the checkout and without Node, the package records and serves the tree."""

import csv
import shutil
import subprocess
import sysconfig
import urllib.request
import venv
from pathlib import Path

import pytest

from support.files import CHECKOUT
from support.tensorboard import serving

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """What git would hold if the working tree were committed now."""
    folder = tmp_path_factory.mktemp("repository")
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=CHECKOUT, text=True).split("\0"):
        if (CHECKOUT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(CHECKOUT / name, folder / name)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for arguments in (["init", "-q"], ["add", "."], ["commit", "-qm", "Copy"]):
        subprocess.run([*git, *arguments], cwd=folder, check=True)
    return folder


def environment_with_dependencies(folder):
    """Borrows our dependencies by link, which spares a second copy of torch."""
    venv.create(folder, symlinks=True)
    (site_packages,) = folder.glob("lib/python*/site-packages")
    for package in Path(sysconfig.get_path("purelib")).iterdir():
        if not any(name in package.name for name in ("tb_modtime", "torch_tb_profiler")):
            (site_packages / package.name).symlink_to(package)
    (folder / "bin/git").symlink_to(shutil.which("git"))
    return folder / "bin"


def isolated(programs):
    home = programs.parents[1]
    return {"cwd": home, "env": {"PATH": str(programs), "HOME": str(home)}}


def pip(programs, *arguments):
    flags = ["--quiet", "--no-index", "--no-build-isolation"]
    command = [programs / "python", "-m", "pip", *arguments, *flags]
    subprocess.run(command, check=True, **isolated(programs))


@pytest.fixture(scope="module")
def from_git(tmp_path_factory, repository):
    programs = environment_with_dependencies(tmp_path_factory.mktemp("git") / "venv")
    pip(programs, "install", "--no-compile", f"git+{repository.as_uri()}")
    return programs


def test_the_demo_runs_from_an_installed_package(tmp_path, from_git):
    command = [from_git / "modtime", "demo", "--port=0"]
    with serving(command, tmp_path / "log", **isolated(from_git)) as server:
        status, reply = server.tree(server.listing()["default"])
        assert (status, len(reply["tree"]["modules"])) == (200, 68 + 1)
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with opener.open(server.url + "data/plugin/modtime/index.js") as script:
            assert script.read() == (CHECKOUT / "tb_modtime/static/index.js").read_bytes()


def installed_files(programs):
    """With their hashes, except for the command and the origin, which name a folder."""
    (record,) = programs.parent.glob("lib/python*/site-packages/tb_modtime-*.dist-info/RECORD")
    hashes = {name: digest for name, digest, _ in csv.reader(record.read_text().splitlines())}
    return {
        name: None if Path(name).name in ("modtime", "direct_url.json") else digest
        for name, digest in hashes.items()
    }


def test_a_wheel_installs_the_same_files(tmp_path, repository, from_git):
    programs = environment_with_dependencies(tmp_path / "venv")
    pip(programs, "wheel", "--no-deps", repository)
    pip(programs, "install", "--no-compile", "--no-deps", *tmp_path.glob("*.whl"))
    assert installed_files(programs) == installed_files(from_git)
