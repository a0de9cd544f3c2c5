"""The manual's length and links, and the reference that is generated beside it."""

import re
from importlib import import_module

import pytest

from tb_modtime.cli.main import main

from support.files import CHECKOUT

DOCS = CHECKOUT / "docs"
MANUAL = [CHECKOUT / "README.md", *sorted(DOCS.glob("*.md"))]
REFERENCE = sorted(DOCS.glob("reference/*.md"))
MOST_WORDS = 16_000


def read(page):
    return page.read_text(encoding="utf-8")


def without_code_blocks(page):
    return re.sub(r"^```.*?^```", "", read(page), flags=re.MULTILINE | re.DOTALL)


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", without_code_blocks(page), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_the_manual_is_within_its_limit():
    assert sum(len(read(page).split()) for page in MANUAL) <= MOST_WORDS


def test_relative_links_lead_to_a_file_and_to_one_heading():
    links = [
        (page, link)
        for page in (*MANUAL, *REFERENCE, CHECKOUT / "CHANGELOG.md")
        for link in re.findall(r"\]\((?!https?:)([^)]+)\)", without_code_blocks(page))
    ]
    broken = []
    for page, link in links:
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchors(target).count(anchor) != 1):
            broken.append(f"{page.name}: {link}")
    assert links
    assert not broken


def test_the_readme_links_to_every_page():
    readme, *pages = (*MANUAL, *REFERENCE)
    paths = [page.relative_to(CHECKOUT).as_posix() for page in pages]
    assert [path for path in paths if f"({path})" not in read(readme)] == []


def test_every_environment_variable_is_documented():
    source = "".join(map(read, (CHECKOUT / "tb_modtime").rglob("*.py")))
    documented = read(DOCS / "reference" / "environment.md") + read(DOCS / "patches.md")
    variables = set(re.findall(r'"(MODTIME_\w+)"', source))
    assert variables == set(re.findall(r"`(MODTIME_\w+)`", documented))


def test_every_command_is_in_the_reference(capsys):
    with pytest.raises(SystemExit):
        main(["--help"])
    commands = re.findall(r"^    (\w+)", capsys.readouterr().out, re.MULTILINE)
    assert "tree" in commands
    assert commands == re.findall(r"## `modtime (\w+)`", read(DOCS / "reference" / "commands.md"))


@pytest.mark.slow
def test_the_reference_is_current(monkeypatch):
    monkeypatch.syspath_prepend(DOCS)
    generated = import_module("generator").pages()
    assert {page.name: read(page) for page in REFERENCE} == generated, "run: make bundle"
