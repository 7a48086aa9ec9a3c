"""Undo and redo at a live table, with the warnings that an undo may need."""

from functools import partial

from cardhall.tui.live.keyboard import Keyboard
from cardhall.tui.screens.dialogs import Confirm
from cardhall.tui.screens.play.concession import offer_to_concede
from cardhall.tui.screens.play.hints import Hints
from cardhall.tui.screens.play.pace import GAME_WORKERS
from cardhall.tui.screens.table import TableScreen
from cardhall.tui.text.language import _
from cardhall.tui.text.words import StoryLine


class UndoRedo:
    """A table's way to take the player's actions back, and to play them again."""

    def __init__(self, table: TableScreen, keyboard: Keyboard, hints: Hints) -> None:
        self._table, self._keyboard, self._hints = table, keyboard, hints

    def undo(self) -> None:
        """Goes back to the player's last decision. It asks first if that counts as help."""
        table = self._table
        step, allowed = table.update.step, table.update.allowed

        def undo(sure: bool | None) -> None:
            if sure:
                self._keyboard.connection.undo(step)
                self._show_new_position(_("Taken back."))

        if not (table.controls.active and allowed.undo):
            return
        if allowed.undo_is_free:
            undo(True)
        elif table.update.rated:
            offer_to_concede(table, _("Undo anyway"), partial(undo, True))
        else:
            question = _(
                "Since your last move, a hidden card was revealed or someone else has played. "
                "If you take it back, this game is marked as assisted."
            )
            table.app.push_screen(Confirm(question, _("Undo anyway"), _("Play on")), undo)

    def redo(self) -> None:
        table = self._table
        if table.controls.active and table.update.allowed.redo:
            self._keyboard.connection.redo(table.update.step)
            self._show_new_position(_("Played again."))

    def undo_to(self, step: int, news: str) -> None:
        """Takes back the player's own actions from `step` on without asking, and shows `news`."""
        for current in range(self._table.update.step, step, -1):
            self._keyboard.connection.undo(current)
        self._show_new_position(news)

    def _show_new_position(self, news: str) -> None:
        table = self._table
        table.workers.cancel_group(table, GAME_WORKERS)
        self._hints.clear()
        table.news = StoryLine(news)
        table.table_widget.skip_animation()
        table.show(self._keyboard.catch_up(), active=True)
