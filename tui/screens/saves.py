"""The games that can be continued."""

from pathlib import Path

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.widgets import OptionList, Select, Static
from textual.widgets.option_list import Option

from cardhall.ai.spec import BotSpec
from cardhall.engine import BadInput
from cardhall.engine.errors import located
from cardhall.engine.games import GAMES
from cardhall.tournaments.paths import saves_dir
from cardhall.tui.live_game import LiveGame
from cardhall.tui.saves import KeptGame, Save, read_all
from cardhall.tui.screens.base import Confirm, Dialog, HallScreen
from cardhall.tui.screens.play import PlayScreen
from cardhall.tui.widgets.forms import Field, bot_labels, select
from cardhall.tui.widgets.frame import TopBar, button
from cardhall.tui.words import counted, printable


def game_option(path: Path, kept: KeptGame | BadInput, state: str = "") -> Option:
    if isinstance(kept, BadInput):
        why = str(kept).removeprefix(f"{path}: ")
        heading, detail = f"{path.name} cannot be read, and is left as it is", why
    else:
        seating = kept.seating
        parts = [GAMES[kept.record.game].title, f"{seating.time:%Y-%m-%d %H:%M}", state]
        parts += [f"deal {len(seating.earlier) + 1} of {seating.deals}"] * (seating.deals > 1)
        heading = " · ".join([*parts, *["assisted"] * seating.assisted])
        detail = ", ".join(kept.record.players)
    return Option(Text.assemble((printable(heading), "bold"), f"\n  {printable(detail)}"))


class SavesScreen(HallScreen):
    BINDINGS = [Binding("d,delete", "delete")]
    KEYS = {"Arrows": "Choose a game", "Enter": "Continue it", "d": "Delete it", "Esc": "Back"}

    def content(self) -> ComposeResult:
        yield TopBar("Continue a game", button("Keys ?", "help", "?"))
        yield OptionList(classes="list")
        with Horizontal(classes="buttons"):
            yield button("Continue", "open", primary=True)
            yield button("Delete", "delete", "d")
            yield button("Back", "back")

    def on_mount(self) -> None:
        self._list()

    def _list(self) -> None:
        self._saves = read_all(saves_dir())
        options = [
            game_option(path, kept, "" if isinstance(kept, BadInput) else _progress(kept))
            for path, kept in self._saves
        ]
        nothing = Option("There is no game to continue.", disabled=True)
        self.query_one(OptionList).set_options(options or [nothing]).action_first()

    def _chosen(self) -> Save | None:
        if not self.is_active:  # a key typed ahead may arrive after the screen was left
            return None
        index = self.query_one(OptionList).highlighted
        return None if index is None or not self._saves else Save(self._saves[index][0])

    @on(OptionList.OptionSelected)
    def action_open(self) -> None:
        if save := self._chosen():
            self._open(save, dict(self.hall.config.bots))

    def _open(self, save: Save, bots: dict[str, BotSpec]) -> None:
        try:
            save.claim()  # first, so that what is read is the last word
            kept = KeptGame.read(save.path)
            with located(str(save.path)):
                if kept.record.replay().outcome:
                    raise BadInput("This game is over.")
            if gone := [name for name in kept.bot_names if name not in bots]:
                self._ask_for_stand_in(save, bots, gone[0])
                return
            sitting = kept.sitting(bots.__getitem__)
            game = LiveGame(sitting, kept.record.actions, assisted=kept.seating.assisted, save=save)
        except BadInput as error:
            self.complain(error)
            save.release()
        else:
            self.app.switch_screen(PlayScreen(game))

    def _ask_for_stand_in(self, save: Save, bots: dict[str, BotSpec], gone: str) -> None:
        def seat(other: str | None) -> None:
            if other is None:
                save.release()
            else:
                self._open(save, {**bots, gone: bots[other]})

        dialog = StandIn(gone, list(self.hall.config.bots), self.hall.settings.opponent)
        self.app.push_screen(dialog, seat)

    def action_delete(self) -> None:
        def delete(sure: bool | None) -> None:
            if save and sure:
                try:
                    save.remove()
                except BadInput as error:
                    self.complain(error)
                self._list()

        if save := self._chosen():
            self.app.push_screen(Confirm("Delete this game for good?", "Delete", "Keep it"), delete)


def _progress(kept: KeptGame) -> str:
    return counted(len(kept.record.actions), "action")


class StandIn(Dialog[str]):
    heading = "A bot is gone"

    def __init__(self, gone: str, bots: list[str], usual: str) -> None:
        super().__init__()
        self._gone, self._bots, self._usual = gone, bots, usual

    def content(self) -> ComposeResult:
        text = f"The config no longer has {printable(self._gone)}. Who shall take its seat?\n"
        yield Static(text, markup=False)
        yield Field("Bot", select("stand-in", bot_labels(self._bots), self._usual))
        with Horizontal(classes="buttons"):
            yield button("Continue", "seat", primary=True)
            yield button("Back", "answer(None)")

    def action_seat(self) -> None:
        self.action_answer(str(self.query_one(Select).value))
