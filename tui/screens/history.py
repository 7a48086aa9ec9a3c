"""Finished games, and the statistics over them."""

from rich import box
from rich.table import Table
from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import OptionList, Static, TabbedContent, TabPane
from textual.widgets.option_list import Option

from cardhall.engine import BadInput
from cardhall.engine.games import GAMES
from cardhall.tournaments.paths import history_dir
from cardhall.tui.history import EVERYONE, statistics
from cardhall.tui.saves import KeptGame, read_all
from cardhall.tui.screens.base import HallScreen
from cardhall.tui.screens.replay import ReplayScreen
from cardhall.tui.screens.result import verdict
from cardhall.tui.screens.saves import game_option
from cardhall.tui.widgets.frame import TopBar, button
from cardhall.tui.words import Cast, printable


class HistoryScreen(HallScreen):
    KEYS = {
        "Left, right": "Another page",
        "Tab": "Into the page, or on to the button",
        "Enter": "Watch the chosen game",
        "Esc": "Back",
    }

    def content(self) -> ComposeResult:
        self._games = read_all(history_dir())
        options = [game_option(path, kept, _result(kept)) for path, kept in self._games]
        nothing = Option("No game has been finished yet.", disabled=True)
        yield TopBar("History", button("Keys ?", "help", "?"))
        with TabbedContent():
            with TabPane("Games", id="games"):
                yield OptionList(*options or [nothing], classes="list")
            with TabPane("Statistics", id="statistics"), VerticalScroll():
                yield Static(
                    _table([each for _, each in self._games if isinstance(each, KeptGame)])
                )
                note = "Par is an average player's share. Assisted games count in no other column."
                yield Static(note, classes="note")
        with Horizontal(classes="buttons"):
            yield button("Back", "back")

    @on(OptionList.OptionSelected)
    def _watch(self, event: OptionList.OptionSelected) -> None:
        path, _ = self._games[event.option_index]
        try:
            kept = KeptGame.read(path)
            kept.record.replay()
        except BadInput as error:
            self.complain(error)
        else:
            self.app.push_screen(ReplayScreen(kept.record, min(kept.people, default=0), _you(kept)))


def _you(kept: KeptGame) -> int | None:
    return kept.people[0] if len(kept.people) == 1 else None


def _result(kept: KeptGame | BadInput) -> str:
    if isinstance(kept, BadInput) or not kept.record.outcome:
        return "unfinished"
    return verdict(kept.record.outcome, Cast(kept.record.players, _you(kept))).rstrip(".!")


def _table(games: list[KeptGame]) -> Table:
    table = Table("Game", "Player", "Against", box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for heading in ("Games", "Won", "Par", "Assisted"):
        table.add_column(heading, justify="right", no_wrap=True)
    for (game, person, opponent), tally in statistics(games).items():
        overall = opponent == EVERYONE
        table.add_row(
            GAMES[game].title * overall,
            Text(printable(person) * overall),
            Text("anyone" if overall else printable(opponent)),
            str(tally.games),
            *(
                f"{each / tally.games:.0%}" if tally.games else ""
                for each in (tally.wins, tally.par)
            ),
            str(tally.assisted or ""),
            style="bold" if overall else "",
        )
    return table
