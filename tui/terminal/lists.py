"""Textual's list widgets, changed so that a page key cannot crash them before their layout."""

from contextlib import suppress
from typing import TypeVar

from textual.app import ComposeResult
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
    """A SelectionList that ignores PgUp and PgDn until it has been laid out."""

    pass


class _Overlay(SelectOverlay, Listing):
    pass


class DropDown(Select[T]):
    """A Select whose list of options ignores PgUp and PgDn until it has been laid out."""

    def compose(self) -> ComposeResult:
        yield SelectCurrent(self.prompt)
        yield _Overlay().data_bind(compact=Select.compact)
