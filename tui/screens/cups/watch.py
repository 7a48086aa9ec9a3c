"""The dialog in which one of a cup's finished games is chosen for watching."""

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import OptionList

from cardhall.tui.career.cups.cup import Cup, CupGame
from cardhall.tui.screens.cups import words
from cardhall.tui.screens.dialogs import Dialog
from cardhall.tui.terminal.lists import Listing
from cardhall.tui.text.language import _
from cardhall.tui.widgets.frame import button


class WatchDialog(Dialog[CupGame]):
    def __init__(self, cup: Cup) -> None:
        super().__init__()
        self.heading, self._cup, self._games = _("Watch a game"), cup, cup.played[::-1]

    def content(self) -> ComposeResult:
        yield Listing(*map(self._option, self._games))
        with Horizontal(classes="buttons"):
            yield button(_("Watch"), "watch", "w", primary=True)
            yield button(_("Back"), "answer(None)", "b")

    @on(OptionList.OptionSelected)
    def action_watch(self) -> None:
        self.action_answer(self._games[self.query_one(OptionList).highlighted or 0])

    def _option(self, game: CupGame) -> Content:
        stage = words.stage_name(self._cup, game.stage)
        return Content.assemble((f"{stage:<11} ", "bold"), words.result(self._cup, game))
