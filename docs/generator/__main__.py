"""Writes the reference. Run `python -m docs.generator` in the checkout."""

from . import FOLDER, pages

for name, text in pages().items():
    (FOLDER / name).write_text(text, encoding="utf-8")
