"""A tournament's games, a page at a time, read from its log."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.message import Message
from textual.widgets import Button, Label, OptionList

from cardhall.engine import BadInput, Record
from cardhall.tournaments.results.folder import Folder
from cardhall.tournaments.results.record_keys import Labels, game_id
from cardhall.tournaments.scheduling.plan import Plan
from cardhall.tui.text.language import _
from cardhall.tui.text.names import printable
from cardhall.tui.widgets.lists import Listing

_PAGE = 100


class GameList(Vertical):
    @dataclass
    class Chosen(Message):
        record: Record

    def __init__(self, folder: Folder, plan: Plan) -> None:
        super().__init__()
        self._folder, self._plan = folder, plan
        self._first = 0
        self._records: list[Record] = []

    def compose(self) -> ComposeResult:
        yield Listing()
        with Horizontal(id="pages"):
            yield Label()
            yield Button(_("Earlier"), id="earlier", compact=True)
            yield Button(_("Later"), id="later", compact=True)

    def catch_up(self) -> None:
        """Adds new games below those shown, so that no line moves from under the pointer."""
        if len(self._records) < _PAGE:
            new = self._read(self._first + len(self._records), self._first + _PAGE)
            self._records += new
            self.query_one(OptionList).add_options(_line(each, self._plan.labels) for each in new)
        span = _(
            "Games {first:,} to {last:,}. Click one to watch it.",
            first=self._first + 1,
            last=self._first + len(self._records),
        )
        self.query_one(Label).update(span if self._records else "")

    @on(Button.Pressed)
    def _turn_page(self, event: Button.Pressed) -> None:
        first = self._first + (_PAGE if event.button.id == "later" else -_PAGE)
        if first >= 0 and self._read(first, first + 1):
            self._first, self._records = first, []
            self.query_one(OptionList).clear_options()
            self.catch_up()

    @on(OptionList.OptionSelected)
    def _choose(self, event: OptionList.OptionSelected) -> None:
        self.post_message(self.Chosen(self._records[event.option_index]))

    def _read(self, start: int, stop: int) -> list[Record]:
        try:
            return [
                record for _place, record in islice(self._folder.records(self._plan), start, stop)
            ]
        except BadInput:  # the screen reads the whole log, and reports this
            return []


def _line(record: Record, names: Sequence[str]) -> Text:
    line = Text(f"{printable(game_id(record)):<20}")
    scores = record.outcome.scores if record.outcome else ()
    players = (names[entrant] for entrant in Labels.read(record).entrants)
    for seat, (name, score) in enumerate(zip(players, scores, strict=False)):
        won = record.outcome is not None and seat in record.outcome.winners
        line.append(f"  {'★' if won else ' '}{printable(name)} {score}", "bold" if won else "")
    return line.append("  ").append(_("forfeit")) if record.fault else line
