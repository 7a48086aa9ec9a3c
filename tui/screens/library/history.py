"""The screen with the list of finished games."""

import asyncio
from pathlib import Path

from textual import on, work
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from cardhall.engine import BadInput
from cardhall.engine.core.messages import N_
from cardhall.tournaments.storage.paths import history_dir
from cardhall.tui.career.stored_games import whole_history
from cardhall.tui.saves.saved_game import SavedGame, read_all
from cardhall.tui.screens import routes
from cardhall.tui.screens.base import BaseScreen
from cardhall.tui.screens.library.game_option import game_option
from cardhall.tui.terminal.lists import Listing
from cardhall.tui.text.language import _, ngettext
from cardhall.tui.text.names import PlayerNames
from cardhall.tui.text.verdict import verdict
from cardhall.tui.widgets.frame import TopBar, button, keys_button

_PAGE = 100
"""The number of games that are added to the list at a time. Laying out thousands takes seconds."""


class HistoryScreen(BaseScreen):
    KEYS = {
        N_("Arrows"): N_("Choose a game"),
        N_("Enter"): N_("Watch the chosen game"),
        N_("Esc"): N_("Back"),
    }

    def content(self) -> ComposeResult:
        self._games = read_all(history_dir(), most=_PAGE)
        nothing = Option(_("No game has been finished yet."), disabled=True)
        yield TopBar(_("History"), keys_button())
        yield Listing(*self._page(0) or [nothing], classes="list")
        with Horizontal(classes="buttons"):
            yield button(_("Back"), "back", "b")

    def on_mount(self) -> None:
        self._read_the_rest()

    @work
    async def _read_the_rest(self) -> None:
        """Reads the whole history in the background while its first page is already shown."""
        readable = (saved for _path, saved in self._games if isinstance(saved, SavedGame))
        if len(self._games) == _PAGE or any(saved.sitting.format == 1 for saved in readable):
            self._games = await asyncio.to_thread(whole_history, self.context.config)
            listing = self.query_one(Listing)
            highlighted = listing.highlighted
            listing.set_options(self._page(0)).highlighted = highlighted

    def _page(self, first: int) -> list[Option]:
        """Makes the entries from the game `first` on, with a last entry that shows older games."""
        games = self._games[first : first + _PAGE]
        options = [game_option(path, saved, _result(saved)) for path, saved in games]
        if older := len(self._games) - first - len(games):
            label = ngettext(
                "Show {count:,} older game", "Show more of {count:,} older games", older
            )
            options.append(Option(label, id="older"))
        return options

    @on(OptionList.OptionSelected)
    def _choose(self, event: OptionList.OptionSelected) -> None:
        listing, index = event.option_list, event.option_index
        if event.option_id != "older":
            self._watch(self._games[index][0])
        # The second click of a double click finds the list already longer, and is ignored.
        elif index == listing.option_count - 1:
            listing.remove_option("older").add_options(self._page(index))
            listing.highlighted = index

    def _watch(self, path: Path) -> None:
        try:
            saved = SavedGame.read(path)
            saved.record.replay()
        except BadInput as error:
            self.show_error(error)
        else:
            self.app.push_screen(
                routes.replay(saved.record, min(saved.people, default=0), saved.you)
            )


def _result(saved: SavedGame | BadInput) -> str:
    if isinstance(saved, BadInput) or not saved.record.outcome:
        return _("given up")
    return verdict(saved.record.outcome, PlayerNames(saved.record.players, saved.you)).rstrip(".!")
