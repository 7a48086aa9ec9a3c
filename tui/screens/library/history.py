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
from cardhall.tournaments.storage.paths import history_dir
from cardhall.tui.live.history import EVERYONE, statistics
from cardhall.tui.live.saves import SavedGame, read_all
from cardhall.tui.screens.base import BaseScreen
from cardhall.tui.screens.library.game_option import game_option
from cardhall.tui.text.verdict import verdict
from cardhall.tui.text.words import PlayerNames, printable
from cardhall.tui.widgets.frame import TopBar, button


class HistoryScreen(BaseScreen):
    KEYS = {
        "Left, right": "Another page",
        "Tab": "Into the page, or on to the button",
        "Enter": "Watch the chosen game",
        "Esc": "Back",
    }

    def content(self) -> ComposeResult:
        self._games = read_all(history_dir())
        options = [game_option(path, saved, _result(saved)) for path, saved in self._games]
        nothing = Option("No game has been finished yet.", disabled=True)
        yield TopBar("History", button("Keys ?", "help", "?"))
        with TabbedContent():
            with TabPane("Games", id="games"):
                yield OptionList(*options or [nothing], classes="list")
            with TabPane("Statistics", id="statistics"), VerticalScroll():
                yield Static(
                    _table([each for _, each in self._games if isinstance(each, SavedGame)])
                )
                note = "Par is an average player's share. Assisted games count in no other column."
                yield Static(note, classes="note")
        with Horizontal(classes="buttons"):
            yield button("Back", "back")

    @on(OptionList.OptionSelected)
    def _watch(self, event: OptionList.OptionSelected) -> None:
        path, _ = self._games[event.option_index]
        try:
            saved = SavedGame.read(path)
            saved.record.replay()
        except BadInput as error:
            self.complain(error)
        else:
            self.app.push_screen(
                self.context.routes.replay(saved.record, min(saved.people, default=0), _you(saved))
            )


def _you(saved: SavedGame) -> int | None:
    return saved.people[0] if len(saved.people) == 1 else None


def _result(saved: SavedGame | BadInput) -> str:
    if isinstance(saved, BadInput) or not saved.record.outcome:
        return "unfinished"
    return verdict(saved.record.outcome, PlayerNames(saved.record.players, _you(saved))).rstrip(
        ".!"
    )


def _table(games: list[SavedGame]) -> Table:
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
