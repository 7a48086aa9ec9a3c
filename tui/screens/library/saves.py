"""The screen that lists the saved games, to continue or delete one."""

import math

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.screen import Screen
from textual.widgets import OptionList, Select, Static
from textual.widgets.option_list import Option

from cardhall.engine import BadInput
from cardhall.engine.core.errors import NewerFormat
from cardhall.engine.core.messages import N_
from cardhall.tournaments.config.bots import Bots
from cardhall.tournaments.storage.paths import saves_dir
from cardhall.tui.career import daily
from cardhall.tui.career.stored_games import GRACE, MissingBot, as_of_now, continue_game, unfinished
from cardhall.tui.friends.room.room import Room
from cardhall.tui.friends.room.stored import StoredRoom
from cardhall.tui.saves.save_file import SaveFile
from cardhall.tui.saves.saved_game import Listed, SavedGame, read_all
from cardhall.tui.screens import routes
from cardhall.tui.screens.base import BaseScreen
from cardhall.tui.screens.dialogs import Confirm, Dialog
from cardhall.tui.screens.library.game_option import game_option
from cardhall.tui.seating.kind import Kind
from cardhall.tui.terminal.lists import Listing
from cardhall.tui.text.language import _, ngettext, tell
from cardhall.tui.text.names import printable
from cardhall.tui.text.words import dotted
from cardhall.tui.widgets.forms import Field, bot_labels, select
from cardhall.tui.widgets.frame import TopBar, button, keys_button


class SavesScreen(BaseScreen):
    BINDINGS = [Binding("delete", "delete")]
    KEYS = {
        N_("Arrows"): N_("Choose a game"),
        N_("Enter"): N_("Continue it"),
        "d": N_("Delete it"),
        N_("Esc"): N_("Back"),
    }

    def __init__(self, game: str) -> None:
        super().__init__()
        self._game = game

    def content(self) -> ComposeResult:
        yield TopBar(_("Continue a game"), keys_button())
        yield Listing(classes="list")
        with Horizontal(classes="buttons"):
            yield button(_("Continue"), "open", "c", primary=True)
            yield button(_("Delete"), "delete", "d")
            yield button(_("Back"), "back", "b")

    def on_mount(self) -> None:
        self._list()
        named = (f"-{self._game}-" in path.name for path, _saved in self._saves)
        if self._game and (wanted := [index for index, is_it in enumerate(named) if is_it]):
            self.query_one(OptionList).highlighted = wanted[0]
            if len(wanted) == 1:
                self.call_after_refresh(self.action_open)

    def _list(self) -> None:
        current = unfinished(self.context.config)
        listed = [(path, current.get(path, saved)) for path, saved in read_all(saves_dir())]
        self._saves = sorted(listed, key=_last_played, reverse=True)
        options = [
            game_option(path, saved, "" if isinstance(saved, BadInput) else _progress(saved))
            for path, saved in self._saves
        ]
        nothing = Option(_("There is no game to continue."), disabled=True)
        self.query_one(OptionList).set_options(options or [nothing]).action_first()

    def _chosen(self) -> SaveFile | None:
        if not self.is_active:  # a key typed ahead may arrive after the screen was left
            return None
        index = self.query_one(OptionList).highlighted
        return None if index is None or not self._saves else SaveFile(self._saves[index][0])

    @on(OptionList.OptionSelected)
    def action_open(self) -> None:
        if save := self._chosen():
            self._open(save, {})

    def _open(self, save: SaveFile, stand_ins: dict[str, str]) -> None:
        """Continues a saved game.

        `stand_ins` names a replacement for each missing or broken bot.
        """
        config = self.context.config
        try:
            game = continue_game(save, config, stand_ins)
            if save.room_file.exists():
                room = Room.resume(StoredRoom.load(save.room_file), game, config.move_seconds)
                self.app.switch_screen(routes.host(room))
                return
        except MissingBot as missing:
            self._ask_for_stand_in(save, stand_ins, missing)
            return
        except BadInput as error:
            self.show_error(error)
            save.release()
            return
        table = routes.play(game, config.move_seconds)
        if origin := self._origin_of(SavedGame(game.record, game.sitting)):
            self.app.switch_screen(origin)
            self.app.push_screen(table)
        else:
            self.app.switch_screen(table)

    def _origin_of(self, saved: SavedGame) -> Screen[None] | None:
        """Makes the ladder or daily screen on which a game was begun, if it was begun on one.

        The game's result then leads back to that screen.
        """
        if saved.sitting.kind == Kind.LADDER:
            return routes.ladder(saved.record.game)
        if day := daily.day_of(saved):
            return routes.daily(saved.record.game, daily.unless_today(day))
        return None

    def _ask_for_stand_in(
        self, save: SaveFile, stand_ins: dict[str, str], missing: MissingBot
    ) -> None:
        def seat(other: str | None) -> None:
            if other is not None:
                self._open(save, {**stand_ins, missing.name: other})

        dialog = StandIn(missing, self.context.config.bots, self.context.preferences.opponent)
        self.app.push_screen(dialog, seat)

    def action_delete(self) -> None:
        def delete(sure: bool | None) -> None:
            if save and sure:
                try:
                    self._delete(save)
                except BadInput as error:
                    self.show_error(error)
                    save.release()
                self._list()

        if not (save := self._chosen()):
            return
        saved = dict(self._saves)[save.path]
        if isinstance(saved, NewerFormat):
            self.show_error(saved)
            return
        if isinstance(saved, BadInput):
            question = _("Delete this game for good?")
        elif saved.sitting.at_stake and saved.sitting.dealt:
            question = _("Give up this game for good? It is rated, and will count as a loss.")
        else:
            question = _("Give up this game for good? The history will list it as given up.")
        self.app.push_screen(Confirm(question, _("Delete"), _("Keep it")), delete)

    def _delete(self, save: SaveFile) -> None:
        save.claim()
        try:
            saved = SavedGame.read(save.path)
        except NewerFormat:
            raise
        except BadInput:
            save.remove()
        else:
            save.give_up(as_of_now(save.path, saved, self.context.config))


def _last_played(listed: Listed) -> float:
    _path, saved = listed
    return saved.sitting.time.timestamp() if isinstance(saved, SavedGame) else -math.inf


def _progress(saved: SavedGame) -> str:
    """Returns a saved game's number of actions, and for a rated game the day on which it lapses."""
    sitting = saved.sitting
    actions = ngettext("{count:,} action", "{count:,} actions", len(saved.record.actions))
    if sitting.at_stake and sitting.dealt:
        due = (sitting.time + GRACE).astimezone()
        return dotted(actions, _("rated, a loss after {day:%Y-%m-%d}", day=due))
    return actions


class StandIn(Dialog[str]):
    """A dialog that asks which bot shall replace a saved game's missing or broken bot."""

    def __init__(self, missing: MissingBot, bots: Bots, usual: str) -> None:
        super().__init__()
        self.heading = _("A bot is gone")
        self._missing, self._bots, self._usual = missing, bots, usual

    def content(self) -> ComposeResult:
        name = printable(self._missing.name)
        text = _(
            "{name} is not in the config, and a save keeps no bot's file. Who shall take its seat?",
            name=name,
        )
        if self._missing.name in self._bots:
            broken = N_("{name} is broken: {why}\n\nWho shall take its seat?")
            text = _(broken, name=name, why=tell(self._missing.why))
        yield Static(f"{text}\n", markup=False)
        yield Field(_("Bot"), select("stand-in", bot_labels(self._bots, self._usual), self._usual))
        with Horizontal(classes="buttons"):
            yield button(_("Continue"), "seat", "c", primary=True)
            yield button(_("Back"), "answer(None)", "b")

    def action_seat(self) -> None:
        self.action_answer(str(self.query_one(Select).value))
