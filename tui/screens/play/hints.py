"""Hints at a live table: asking the coach, and leading the player through its advice."""

from collections.abc import Callable, Sequence
from functools import partial

from textual.worker import Worker

from cardhall.engine import Action, BadInput
from cardhall.tui.live.keyboard import Keyboard
from cardhall.tui.screens.coach import Coach
from cardhall.tui.screens.play.concession import offer_to_concede
from cardhall.tui.screens.play.pace import GAME_WORKERS
from cardhall.tui.screens.table import TableScreen
from cardhall.tui.text.language import _
from cardhall.tui.text.words import StoryLine


class Hints:
    """The coach's advice for the current turn, which is kept for as long as it is followed."""

    def __init__(self, table: TableScreen, keyboard: Keyboard) -> None:
        self._table, self._keyboard = table, keyboard
        self.advice: Sequence[Action] = ()
        """The advised actions that the player has not yet taken."""
        self._is_asking = False

    def request(self, then: Callable[[], None] = lambda: None) -> None:
        """Shows a hint if the player may have one now, and calls `then` once it is shown."""
        table = self._table
        if self._is_asking or not (table.controls.active and table.update.allowed.hint):
            return
        if self.advice:
            self.point_out()
            then()
        elif table.update.rated:
            offer_to_concede(table, _("Take the help"), partial(self._start_asking, then))
        else:
            self._start_asking(then)

    def point_out(self) -> None:
        """Spells out the advice, and puts a star on the spot that completes its first action."""
        table = self._table
        steps = table.presenter.tell_line(table.view, self.advice, table.names)
        table.news = StoryLine(_("Hint: {steps}.", steps=steps), loud=True)
        table.table_widget.point_out(table.controls.prepare(self.advice[0]))

    def note_action(self, action: Action) -> None:
        """Moves on to the next step if the player took the advised action, or drops the advice."""
        was_followed = bool(self.advice) and action == self.advice[0]
        self.advice = self.advice[1:] if was_followed else ()

    def clear(self) -> None:
        self.advice = ()

    def _start_asking(self, then: Callable[[], None]) -> Worker[None]:
        # This worker is in the game's group, so an action of the player's cancels the hint.
        return self._table.run_worker(partial(self._ask, then), group=GAME_WORKERS, exclusive=True)

    async def _ask(self, then: Callable[[], None]) -> None:
        table, self._is_asking = self._table, True
        table.news = StoryLine(_("Looking for a hint…"))
        table.table_widget.repaint()
        coach = Coach(table.context, table.view.game)
        try:
            self.advice = await coach.ask(self._keyboard.connection.hint)
        except BadInput as error:
            table.news = StoryLine(_("There is no hint."), loud=True)
            table.show_error(error)
        finally:
            self._is_asking = False
        # The hint has marked the game as assisted, so there is a new update to show.
        table.show(self._keyboard.catch_up(), active=True)
        if self.advice and table.is_active:
            then()
