"""Turns help texts, docstrings and comments into Markdown."""

import re
from collections.abc import Iterable, Sequence


def code_list(names: Iterable[object]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def prose(text: str) -> str:
    """One line in which only code spans are markup, so that a pattern such as *.attn survives."""
    pieces = " ".join(text.split()).split("`")
    pieces[::2] = [re.sub(r"[*<]", r"\\\g<0>", piece) for piece in pieces[::2]]
    return "`".join(pieces)


def sentence(text: str) -> str:
    """With a full stop, and with a capital unless it begins with an identifier."""
    if not (text := prose(text)):
        return ""
    if re.match(r"[a-z-]+\b(?!\.\w)", text):
        text = text[0].upper() + text[1:]
    return text if text.endswith(".") else f"{text}."


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    def line(cells: Sequence[str]) -> str:
        return "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |"

    return "\n".join([line(header), "|---" * len(header) + "|", *map(line, rows)])


def paragraphs(docstring: str | None) -> list[str]:
    """A section such as `Args:` becomes a table, and an indented paragraph a block of code."""
    blocks = []
    for paragraph in (docstring or "").split("\n\n"):
        title, _, body = paragraph.partition("\n")
        if title in ("Args:", "Raises:"):
            entries = re.findall(r"^    (\w+): (.*(?:\n {8}.*)*)", body, re.MULTILINE)
            header = ("Argument", "Meaning") if title == "Args:" else ("Raises", "When")
            blocks.append(table(header, [(f"`{name}`", sentence(text)) for name, text in entries]))
        else:
            blocks.append(paragraph if paragraph.startswith("    ") else prose(paragraph))
    return blocks
