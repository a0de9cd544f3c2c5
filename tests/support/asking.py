"""Asks for a view that only the tab shows."""

from tb_modtime.views.registry import VIEWS


def ask(profile, name, **options):
    view = VIEWS[name]
    checked = view.options(**options)
    return view.answer(view.subject(profile._recording(), checked.selection()), checked)
