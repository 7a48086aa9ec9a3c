"""The games that can be continued."""

from contextlib import suppress
from pathlib import Path

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.widgets import OptionList, Select, Static
from textual.widgets.option_list import Option

from cardhall.engine import BadInput
from cardhall.engine.core.errors import located
from cardhall.engine.core.messages import N_
from cardhall.engine.games import GAMES
from cardhall.tournaments.config.bots import Bots
from cardhall.tournaments.storage.paths import saves_dir
from cardhall.tui.career.results import GRACE, rated_result
from cardhall.tui.career.strengths import Strengths
from cardhall.tui.live.game import LiveGame
from cardhall.tui.live.saves import SavedGame, SaveFile, read_all
from cardhall.tui.room.room import Room
from cardhall.tui.room.stored import StoredRoom
from cardhall.tui.screens.base import BaseScreen
from cardhall.tui.screens.dialogs import Confirm, Dialog
from cardhall.tui.screens.library.game_option import game_option
from cardhall.tui.text.language import _, ngettext, tell
from cardhall.tui.text.names import printable
from cardhall.tui.text.words import dotted
from cardhall.tui.widgets.forms import Field, bot_labels, select
from cardhall.tui.widgets.frame import TopBar, button, keys_button
from cardhall.tui.widgets.lists import Listing


class SavesScreen(BaseScreen):
    BINDINGS = [Binding("delete", "delete")]
    KEYS = {
        N_("Arrows"): N_("Choose a game"),
        N_("Enter"): N_("Continue it"),
        "d": N_("Delete it"),
        N_("Esc"): N_("Back"),
    }

    def content(self) -> ComposeResult:
        yield TopBar(_("Continue a game"), keys_button())
        yield Listing(classes="list")
        with Horizontal(classes="buttons"):
            yield button(_("Continue"), "open", "c", primary=True)
            yield button(_("Delete"), "delete", "d")
            yield button(_("Back"), "back", "b")

    def on_mount(self) -> None:
        self._strengths = {game: Strengths(game, self.context.config) for game in GAMES}
        self._list()

    def _list(self) -> None:
        self._saves = read_all(saves_dir())
        options = [
            game_option(
                path, saved, "" if isinstance(saved, BadInput) else self._progress(path, saved)
            )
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
        """`stand_ins` names another bot for each that is gone or broken."""
        bots = self.context.config.bots
        try:
            save.claim()  # first, so that no other window changes the file after it is read
            saved = SavedGame.read(save.path)
            with located(str(save.path)):
                if saved.record.replay().outcome:
                    raise BadInput("This game is over.")
            for name in saved.bot_names:
                if name not in stand_ins and (name not in bots or bots.problem(name)):
                    self._ask_for_stand_in(save, stand_ins, name)
                    return
            setup = saved.setup(lambda name: bots.get(stand_ins.get(name, name)))
            game = LiveGame(setup, saved.record.actions, assisted=saved.stored.assisted, file=save)
            routes, seconds = self.context.routes, self.context.config.move_seconds
            if save.room_file.exists():
                screen = routes.host(Room.resume(StoredRoom.load(save.room_file), game, seconds))
            else:
                screen = routes.play(game, seconds)
        except BadInput as error:
            self.complain(error)
            save.release()
        else:
            self.app.switch_screen(screen)

    def _ask_for_stand_in(self, save: SaveFile, stand_ins: dict[str, str], gone: str) -> None:
        def seat(other: str | None) -> None:
            if other is None:
                save.release()
            else:
                self._open(save, {**stand_ins, gone: other})

        dialog = StandIn(gone, self.context.config.bots, self.context.preferences.opponent)
        self.app.push_screen(dialog, seat)

    def action_delete(self) -> None:
        def delete(sure: bool | None) -> None:
            if save and sure:
                try:
                    save.claim()
                    # Else a deal could be tried with hints, deleted, and then played as new.
                    if saved := _readable(save):
                        save.file_away(saved)
                    save.remove()
                except BadInput as error:
                    self.complain(error)
                self._list()

        if save := self._chosen():
            if not (saved := _readable(save)):
                question = _("Delete this game for good?")
            elif self._is_rated(saved):
                question = _("Give up this game for good? It is rated, and will count as a loss.")
            else:
                question = _("Give up this game for good? The history will list it as given up.")
            self.app.push_screen(Confirm(question, _("Delete"), _("Keep it")), delete)

    def _is_rated(self, saved: SavedGame) -> bool:
        return bool(rated_result(saved, self._strengths[saved.record.game]))

    def _progress(self, path: Path, saved: SavedGame) -> str:
        actions = ngettext("{count:,} action", "{count:,} actions", len(saved.record.actions))
        due = _("rated, a loss after {day:%Y-%m-%d}", day=saved.time + GRACE)
        hosted = _("with guests") if SaveFile(path).room_file.exists() else ""
        return dotted(hosted, actions, due if self._is_rated(saved) else "")


def _readable(save: SaveFile) -> SavedGame | None:
    with suppress(BadInput):
        return SavedGame.read(save.path)
    return None


class StandIn(Dialog[str]):
    def __init__(self, gone: str, bots: Bots, usual: str) -> None:
        super().__init__()
        self.heading = _("A bot is gone")
        self._gone, self._bots, self._usual = gone, bots, usual

    def content(self) -> ComposeResult:
        text = _(
            "The config no longer has {name}. Who shall take its seat?", name=printable(self._gone)
        )
        if self._gone in self._bots and (problem := self._bots.problem(self._gone)):
            broken = N_("{name} is broken: {why}\n\nWho shall take its seat?")
            text = _(broken, name=printable(self._gone), why=tell(problem))
        yield Static(f"{text}\n", markup=False)
        yield Field(_("Bot"), select("stand-in", bot_labels(self._bots), self._usual))
        with Horizontal(classes="buttons"):
            yield button(_("Continue"), "seat", "c", primary=True)
            yield button(_("Back"), "answer(None)", "b")

    def action_seat(self) -> None:
        self.action_answer(str(self.query_one(Select).value))
