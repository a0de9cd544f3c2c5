"""Makes the pages of docs/reference from the code. `make bundle` writes them."""

from pathlib import Path

from . import catalogues, commands, formats, python_api

FOLDER = Path(__file__).resolve().parents[1] / "reference"

_NOTICE = "<!-- Generated from the code by docs/generator. To update it, run: make bundle -->"


def pages() -> dict[str, str]:
    """The text of each page, by its file's name."""
    blocks_by_name = {
        "commands.md": commands.page(),
        "python.md": python_api.page(),
        "environment.md": catalogues.environment_page(),
        "notes.md": catalogues.notes_page(),
        "findings.md": catalogues.findings_page(),
        "json.md": formats.json_page(),
        "csv.md": formats.csv_page(),
        "files.md": formats.files_page(),
    }
    return {
        name: "\n\n".join(filter(None, [_NOTICE, *blocks])) + "\n"
        for name, blocks in blocks_by_name.items()
    }
