"""The results of a profile's methods, which print as text and convert to data."""

import random
import shutil
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Any

import msgspec

from tb_modtime.api.frames import data_frame
from tb_modtime.options.base import Options
from tb_modtime.render.formats.csv import to_csv
from tb_modtime.render.formats.json import to_json
from tb_modtime.render.formats.layout import Line
from tb_modtime.views.view import AnyView

if TYPE_CHECKING:
    import pandas


class Table:
    """Prints as text, with means per step. Made by the methods of `Profile`."""

    def __init__(
        self,
        view: AnyView,
        options: Options,
        for_data: Callable[[], Any],
        for_text: Callable[[], Any],
    ) -> None:
        """The two functions give the view's result. They may differ in steps and in rows."""
        self._view, self._options, self._for_text = view, options, for_text
        self._data = cache(lambda: view.to_data(for_data(), options))

    def to_dict(self) -> dict[str, Any]:
        """The same as the JSON: microseconds summed over the steps, for both clocks."""
        result: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(self._data()))
        return result

    def to_json(self) -> str:
        return to_json(self._data())

    def to_csv(self) -> str:
        """Beside sums over the steps, it has the means that the text shows."""
        sheet = self._view.to_sheet(self._data())
        if sheet.sums:
            printed = self._for_text()
            sheet = sheet.with_means_of(self._view.to_sheet(printed), len(printed.steps))
        return to_csv(sheet)

    def to_markdown(self) -> str:
        """The text, with all its columns."""
        return self._view.to_markdown(self._for_text(), self._view.for_text(self._options))

    def to_pandas(self) -> "pandas.DataFrame":
        """The CSV's rows and columns, with the text's means per step in place of sums.

        Raises:
            ImportError: pandas is not installed.
        """
        view = self._view
        # With pages, the text's result has only the first. Its steps are those of the data.
        result = self._data() if view.page_rows else view.to_data(self._for_text(), self._options)
        sheet = view.to_sheet(result)
        return data_frame(sheet.means(len(result.steps)) if sheet.sums else sheet)

    def __repr__(self) -> str:
        return "\n".join(line.text for line in self._text())

    def _text(self) -> list[Line]:
        random_state = random.getstate()  # rich draws a number as it is imported
        from tb_modtime.render.formats.terminal import terminal_lines  # only text needs rich

        random.setstate(random_state)

        blocks = self._view.to_text(self._for_text(), self._view.for_text(self._options))
        return terminal_lines(blocks, shutil.get_terminal_size().columns, wide=self._options.wide)


class Tree(Table):
    """The module tree. Made by `Profile.tree`."""


class Diff(Table):
    """Two runs side by side, per step in every format. Made by `Profile.diff`.

    Its Markdown is brief enough for a pull request, unless `limit` is given.
    """

    @property
    def failed(self) -> bool:
        """Whether `fail_above` was given, and a real slowdown exceeds it."""
        gate = self._data().gate
        return bool(gate and gate.failed)

    @property
    def undecided_over_limit(self) -> bool:
        """Whether a slowdown exceeds `fail_above`, but may be noise. The command then exits 3."""
        gate = self._data().gate
        return bool(gate and gate.undecided_over_limit)
