"""Textual's lists, made safe from a page key that arrives before they are laid out."""

from contextlib import suppress
from typing import TypeVar

from textual.app import ComposeResult
from textual.widgets import OptionList, Select, SelectionList
from textual.widgets._select import SelectCurrent, SelectOverlay

T = TypeVar("T")


class Listing(OptionList):
    def action_page_up(self) -> None:
        with suppress(LookupError):
            super().action_page_up()  # type: ignore[no-untyped-call]

    def action_page_down(self) -> None:
        with suppress(LookupError):
            super().action_page_down()  # type: ignore[no-untyped-call]


class Checklist(SelectionList[T], Listing):
    pass


class _Overlay(SelectOverlay, Listing):
    pass


class DropDown(Select[T]):
    def compose(self) -> ComposeResult:
        yield SelectCurrent(self.prompt)
        yield _Overlay().data_bind(compact=Select.compact)
