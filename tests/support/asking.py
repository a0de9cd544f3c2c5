"""Asks for a view that only the tab shows."""

from tb_modtime.analysis.subject import Subject
from tb_modtime.views.registry import VIEWS


def ask(profile, name, **options):
    view = VIEWS[name]
    checked = view.options(**options)
    return view.answer(Subject(profile._recording(), checked.selection()), checked)
