"""Textual's list widgets, changed so that a page key cannot crash them before their layout."""

from contextlib import suppress
from typing import TypeVar

from rich.segment import Segment
from textual.app import ComposeResult
from textual.strip import Strip
from textual.widgets import OptionList, Select, SelectionList
from textual.widgets._select import SelectCurrent, SelectOverlay

T = TypeVar("T")


class Listing(OptionList):
    """An OptionList that ignores PgUp and PgDn until it has been laid out."""

    def action_page_up(self) -> None:
        with suppress(LookupError):
            super().action_page_up()  # type: ignore[no-untyped-call]

    def action_page_down(self) -> None:
        with suppress(LookupError):
            super().action_page_down()  # type: ignore[no-untyped-call]


class Checklist(SelectionList[T], Listing):
    """A SelectionList whose empty boxes are blank. Textual would only hide their X by colour."""

    def render_line(self, y: int) -> Strip:
        line, index = super().render_line(y), self.scroll_offset.y + y
        if index >= self.option_count or self.get_option_at_index(index).value in self.selected:
            return line
        left, mark, *rest = line
        return Strip([left, Segment(" ", mark.style), *rest])


class _Overlay(SelectOverlay, Listing):
    pass


class DropDown(Select[T]):
    """A Select whose list of options ignores PgUp and PgDn until it has been laid out."""

    def compose(self) -> ComposeResult:
        yield SelectCurrent(self.prompt)
        yield _Overlay().data_bind(compact=Select.compact)
