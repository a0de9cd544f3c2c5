"""Asks a view for its result, and gives a method the view's options as keyword arguments."""

import inspect
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import Any, TypeVar

from tb_modtime.analysis.steps import steps_for_a_sum
from tb_modtime.analysis.subject import OpenRecording
from tb_modtime.api.results import Table
from tb_modtime.options.base import Options
from tb_modtime.options.common import ModuleOptions
from tb_modtime.views.view import AnyView

TableT = TypeVar("TableT", bound=Table)
Method = TypeVar("Method", bound=Callable[..., Any])


def table_of_recording(
    table_type: type[TableT], view: AnyView, options: Options, recording: OpenRecording
) -> TableT:
    """Computes one result at once, so that bad input is refused here and not when it is printed."""
    view, options = view.resolve(options)
    recording = recording.having(options.module if isinstance(options, ModuleOptions) else None)
    chosen = options.selection()
    working = replace(chosen, steps=view.usual_steps(recording.summary, chosen.steps))
    complete = replace(chosen, steps=steps_for_a_sum(recording.summary, chosen.steps))
    data_selection = {"nowhere": working, "in_data": complete, "everywhere": chosen}[
        view.idle_steps
    ]
    text_selection = chosen if view.idle_steps == "everywhere" else working

    for_data = cache(lambda: view.compute(view.subject(recording, data_selection), options))
    for_text = cache(
        lambda: view.compute(view.subject(recording, text_selection), view.for_text(options))
    )
    if text_selection == data_selection and not view.page_rows:
        for_text = for_data
    if view.page_rows:  # all of its rows may never be needed
        for_text()
        return table_type(view, options, for_data, for_text)
    data = for_data()
    if recording.was_trace_needed:
        return table_type(view, options, for_data, for_text)
    text = for_text()  # quick, and the table then does not keep the profile and its trace alive
    return table_type(view, options, lambda: data, lambda: text)


def table_of(table_type: type[TableT], view: AnyView, options: Options, subject: object) -> TableT:
    """For a view of several recordings, whose text and data have the same steps."""
    result = view.compute(subject, options)
    return table_type(view, options, lambda: result, lambda: result)


def takes_options_of(view: AnyView) -> Callable[[Method], Method]:
    """Spells the method's `**options` out for `help()`, `inspect` and a notebook's completion."""

    def describe(method: Method) -> Method:
        signature, options = inspect.signature(method), view.options.described()
        kinds = (inspect.Parameter.VAR_POSITIONAL, inspect.Parameter.VAR_KEYWORD)
        parameters = [each for each in signature.parameters.values() if each.kind not in kinds]
        parameters += [
            inspect.Parameter(
                option.name,
                inspect.Parameter.KEYWORD_ONLY,
                default=option.default,
                annotation=option.annotation,
            )
            for option in options
        ]
        assert view.command
        summary = inspect.getdoc(method) or f"Gives {view.command.prints}."
        arguments = (f"    {option.name}: {option.help.text}" for option in options)
        method.__doc__ = "\n".join((summary, "", "Args:", *arguments))
        method.__name__, method.__qualname__ = view.name, f"Profile.{view.name}"
        vars(method)["__signature__"] = signature.replace(parameters=parameters)
        return method

    return describe
