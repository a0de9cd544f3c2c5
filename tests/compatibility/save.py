"""Saves a release's answers, once. They are never saved again.

First add to `questions.py` what the release's docs newly promise. Then, with that release's code:

    PYTHONPATH=tests python -m compatibility.save COMMIT

An earlier release's question is saved again only if its answer shows a new field, column or code.
"""

import contextlib
import json
import os
import re
import sys
import tempfile
from pathlib import Path

from compatibility import surface
from compatibility.promises import RELEASED, promised_part, released_answers
from compatibility.questions import questions

import tb_modtime


def answer_apart(question):
    """The answer from an empty folder, without what the question prints."""
    home = Path.cwd()
    with tempfile.TemporaryDirectory() as scratch, contextlib.redirect_stdout(None):
        os.chdir(scratch)
        try:
            return promised_part(surface.answer(question))
        finally:
            os.chdir(home)


def fields(value, place):
    """Each field, column and code that an answer has, and whether it is known there."""
    if isinstance(value, dict):
        for key, entry in value.items():
            if key == "csv":
                entry = [dict(zip(entry[0], row, strict=True)) for row in entry[1:]]
            yield from fields(entry, f"{place}.{key}")
    elif isinstance(value, list):
        for entry in value:
            yield from fields(entry, place)
    else:
        yield place
        if value not in (None, ""):
            yield f"{place} is {value if place.endswith('.code') else 'known'}"


def topic(question):
    """Such as `table: tree`."""
    return re.match(r"\w+: [\w.]*", question)[0]


def worth_saving(answers, earlier):
    """New questions come first, as they may spare saving an earlier one again."""
    asked = {question for _, question, _ in earlier}
    shown = {field for _, question, answer in earlier for field in fields(answer, topic(question))}
    for question in sorted(answers, key=asked.__contains__):
        if question in asked and question.startswith("python"):
            continue  # its fields are those of a command
        new = set(fields(answers[question], topic(question))) - shown
        if new or question not in asked:
            shown |= new
            yield question


def save(release):
    target = RELEASED / f"{release}.jsonl"
    if target.exists():
        sys.exit(f"{target} exists, and a release's answers are never saved again")
    print(f"Asking {Path(tb_modtime.__file__).parent}")
    answers = {question: answer_apart(question) for question in questions()}
    kept = set(worth_saving(answers, released_answers()))
    lines = [json.dumps(pair, separators=(",", ":")) for pair in answers.items() if pair[0] in kept]
    target.write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    save(*sys.argv[1:])
