"""The declaration of a view. Its command, method, route, formats and report follow from it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Generic, Literal, TypeVar, get_type_hints

from tb_modtime.analysis.steps import steps_for_a_mean
from tb_modtime.analysis.subject import OpenRecording, Subject
from tb_modtime.model.selection import Selection, StepChoice
from tb_modtime.model.summary import Summary
from tb_modtime.options.base import Options
from tb_modtime.options.common import LimitOptions, TableOptions
from tb_modtime.render.formats.columns import RowTable
from tb_modtime.render.formats.layout import Block
from tb_modtime.render.formats.markdown import to_markdown
from tb_modtime.render.formats.sheet import Sheet

SubjectT = TypeVar("SubjectT")  # Subject, TwoRecordings, WholeJob or OpenLedger
OptionsT = TypeVar("OptionsT", bound=Options)
ResultT = TypeVar("ResultT")


@dataclass(frozen=True)
class Command:
    """Makes a view public: `modtime NAME`, and the method `Profile.NAME`."""

    prints: str  # completes the sentence "Prints ..."
    details: str = "Text shows the mean per step; JSON and CSV give sums over the steps."


@dataclass(frozen=True, kw_only=True)
class View(Generic[SubjectT, OptionsT, ResultT]):
    name: str  # of the route, and of the command and method if it has them
    options: type[OptionsT]
    compute: Callable[[SubjectT, OptionsT], ResultT]  # its annotations give the subject and result
    command: Command | None = None

    # A table gives the data, the text and the CSV. Each of the three can also be given itself.
    table: RowTable | None = None
    # What JSON has: the result, without the rows that the options exclude and what only text needs.
    data: Callable[[ResultT, OptionsT], Any] | None = None
    text: Callable[[ResultT, OptionsT], list[Block]] | None = None
    csv: Callable[[Any], Sheet] | None = None  # of the data; also gives the DataFrame
    printed_rows: int | None = 30  # the limit of text, unless the user sets one

    # Whether the recording's cost is taken off its times. Single calls stay as torch has them.
    is_corrected: bool = False
    # Where idle steps count if the user chooses no steps. They would drag a mean down. A route
    # always leaves them out.
    idle_steps: Literal["in_data", "nowhere", "everywhere"] = "in_data"
    # The steps of its text and its route, given those that the user chose.
    usual_steps: Callable[[Summary, StepChoice], StepChoice] = steps_for_a_mean
    # For a view with millions of rows, whose `compute` applies `limit` itself: the route's limit.
    page_rows: int | None = None
    # The route's answer, where that is not the result.
    reply: Callable[[SubjectT, OptionsT], Any] | None = None
    # For an option that stands for another view: that view and its options, or else None.
    redirect: "Callable[[OptionsT], tuple[AnyView, Options] | None] | None" = None

    report: Literal["once", "for_each_row"] | None = None  # how often a report holds its reply
    report_without: tuple[str, ...] = ()  # lists of the reply that a report leaves empty

    @property
    def subject_type(self) -> type:
        subject: type = next(iter(get_type_hints(self.compute).values()))
        return subject

    @property
    def reply_type(self) -> type:
        reply: type = get_type_hints(self.reply or self.compute)["return"]
        return reply

    def resolve(self, options: OptionsT) -> "tuple[AnyView, Options]":
        """The view that answers these options, and the options that it takes."""
        return (self.redirect and self.redirect(options)) or (self, options)

    def subject(self, recording: OpenRecording, selection: Selection) -> Subject:
        """For a view of one recording."""
        return Subject(recording, selection, as_recorded=not self.is_corrected)

    def answer(self, subject: SubjectT, options: OptionsT) -> Any:
        """What the route sends."""
        if self.reply:
            return self.reply(subject, options)
        return self.to_data(self.compute(subject, options), options)

    def to_data(self, result: ResultT, options: OptionsT) -> Any:
        if self.data:
            return self.data(result, options)
        if self.table and isinstance(options, LimitOptions):
            return self.table.limited(result, options)
        return result

    def for_text(self, options: OptionsT) -> OptionsT:
        """With the limit that text has by default."""
        if isinstance(options, LimitOptions) and options.limit is None:
            return replace(options, limit=self.printed_rows)
        return options

    def to_text(self, result: ResultT, options: OptionsT) -> list[Block]:
        if self.text:
            return self.text(result, options)
        assert self.table
        assert isinstance(options, TableOptions)
        return self.table.page(result, options)

    def to_markdown(self, result: ResultT, options: OptionsT) -> str:
        return to_markdown(self.to_text(result, options))

    def to_sheet(self, data: Any) -> Sheet:
        if self.csv:
            return self.csv(data)
        assert self.table
        return self.table.csv(data)


AnyView = View[Any, Any, Any]
