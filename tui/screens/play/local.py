"""A game at one keyboard: the bots wait for the screen, and people hand the keyboard over."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from textual import work
from textual.screen import Screen

from cardhall.tui.career.stored_games import GRACE
from cardhall.tui.live.keyboard import Keyboard
from cardhall.tui.live.updates import SPECTATOR
from cardhall.tui.screens import routes
from cardhall.tui.screens.dialogs import Confirm
from cardhall.tui.screens.play.game import PlayScreen
from cardhall.tui.screens.play.hand_over import HandOver
from cardhall.tui.screens.play.pace import GAME_WORKERS
from cardhall.tui.screens.play.result import ResultScreen
from cardhall.tui.table.controls import Choice
from cardhall.tui.text.language import _
from cardhall.tui.text.names import PlayerNames
from cardhall.tui.text.story import Digest, Turn, digest
from cardhall.tui.text.words import StoryLine


class Sequels(NamedTuple):
    """The functions that make the screen of a game which may follow this one."""

    next_deal: Callable[[], Screen[None]]
    """Starts the match's next deal, or a rematch."""
    same_deal: Callable[[], Screen[None]]
    """Starts a game with the same cards."""


class LocalScreen(PlayScreen):
    """The table of a game whose people, if it has any, all sit at this keyboard."""

    def __init__(self, keyboard: Keyboard, sequels: Sequels | None, occasion: str = "") -> None:
        """Shows a game. One that has an `occasion`, such as a cup's final, has no `sequels`."""
        first = keyboard.connection.latest
        you = first.people[0] if len(first.people) == 1 else None
        super().__init__(keyboard, PlayerNames(first.players, you), occasion)
        self._sequels = sequels

    def prompt(self) -> str:
        if self._awaits_hand_over():
            return _("Pass the keyboard to {name}.", name=self.names[self.view.to_move])
        if self._pace.paused and not self.view.outcome:
            return _("Paused.")
        return super().prompt()

    def choices(self) -> list[Choice]:
        if self._awaits_hand_over():
            return [
                Choice("show-cards", "s", _("Show my cards"), self._take_the_keyboard, primary=True)
            ]
        if self.update.people or self.view.outcome:
            return super().choices()
        label = _("Play on") if self._pace.paused else _("Pause")
        return [
            Choice("pause", "p", label, self._pace.toggle, primary=True),
            Choice("step", "s", _("Step"), self._pace.step),
        ]

    def digest(self, story: Sequence[Turn]) -> Digest:
        """During a hand-over, tells what the person who is next has missed."""
        if self._awaits_hand_over():
            return digest(story, self.view.to_move, self.view.turn)
        return super().digest(story)

    def action_back(self) -> None:
        def leave(sure: bool | None) -> None:
            if sure:
                self.app.pop_screen()

        if self._alerts.saving_problem and not self.view.outcome:
            question = _("Leave this game? It could not be saved.")
            self.app.push_screen(Confirm(question, _("Leave"), _("Play on")), leave)
            return
        if self.is_active and self.update.rated and not self.view.outcome:
            reminder = _(
                "Your rated game is saved. Unless you play on within {days} days, it is a loss.",
                days=GRACE.days,
            )
            self.app.notify(reminder, severity="warning")
        super().action_back()

    @work(group=GAME_WORKERS, exclusive=True)
    async def _carry_on(self, *, acted: bool) -> None:
        unread = self._show_action(await self._keyboard.receive()) if acted else 0
        while not self.view.outcome and self.update.waits_for is None:
            await self._wait_for_reader(unread)
            update = await self._keyboard.receive()
            await self._pace.next_action()
            self._hints.clear()  # a turn that ends by itself leaves the hint's last step unused
            unread = self._show_action(update)
        if self.view.outcome:
            await self._wait_for_reader(unread)
            self._show_result()
        else:
            self._pace.hurry.clear()
            self._await_person()

    # Several people at one keyboard

    def _awaits_hand_over(self) -> bool:
        return self.update.waits_for is not None and self.update.viewer == SPECTATOR

    def _await_person(self) -> None:
        """Lets the person who must decide do so, after a hand-over if one is needed."""

        def answered(answer: str | None) -> None:
            if answer == "trust":
                self._trust()
            elif answer:
                self._take_the_keyboard()

        if not self._awaits_hand_over():
            self.show(self.update, active=True)
        elif self.update.trusting:
            self._show_cards()
        else:
            dialog = HandOver(self.view, self.names, self.digest(self.story()))
            self.app.push_screen(dialog, answered)

    def _trust(self) -> None:
        self._keyboard.connection.trust()
        self.update = self._keyboard.catch_up()
        self._carry_on(acted=False)

    def _take_the_keyboard(self) -> None:
        self.workers.cancel_group(self, GAME_WORKERS)
        self._show_cards()

    def _show_cards(self) -> None:
        self.seat = self.view.to_move
        self.table_widget.skip_animation()
        self.show(self._keyboard.hand_over(), active=True)

    # The end

    def _result_screen(self, remark: StoryLine | None) -> ResultScreen:
        return ResultScreen(self.update, self.names, self.story(), self._occasion, remark)

    def _after_result(self, answer: str | None) -> None:
        record = self.update.record
        assert record
        if answer == "next" and self._sequels:
            self.app.switch_screen(self._sequels.next_deal())
        elif answer == "same" and self._sequels:
            self.app.switch_screen(self._sequels.same_deal())
        elif answer == "replay":
            self._open_from_result(routes.replay(record, self.seat, self.names.you))
        elif answer == "review":
            self._open_review()
        elif answer == "home":
            self.app.pop_screen()
