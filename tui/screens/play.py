"""A person's game against bots: whose turn it is, and the pace at which bots are shown."""

import asyncio
from contextlib import suppress

from textual import on, work
from textual.binding import Binding

from cardhall.ai.bot import decision_rng
from cardhall.ai.simple import Greedy
from cardhall.engine import Action
from cardhall.tui.canvas import Spot
from cardhall.tui.controls import Choice
from cardhall.tui.opponents import Opponents
from cardhall.tui.screens.base import Confirm
from cardhall.tui.screens.replay import ReplayScreen
from cardhall.tui.screens.result import ResultDialog, verdict
from cardhall.tui.screens.table import TableScreen
from cardhall.tui.sitting import Sitting
from cardhall.tui.widgets.felt import Felt
from cardhall.tui.words import Cast, Line


class PlayScreen(TableScreen):
    BINDINGS = [Binding("escape", "cancel")]

    def __init__(self, sitting: Sitting) -> None:
        record = sitting.blank_record(self.hall.settings.name)
        super().__init__(record, sitting.seat, Cast(record.players, sitting.seat))
        self.sitting = sitting
        self._replaced: set[int] = set()
        self._hurry = asyncio.Event()
        self._in_front = asyncio.Event()

    def on_mount(self) -> None:
        self._opponents = Opponents(self.hall.config.move_seconds)
        self.news = Line(f"{self.cast.does(0, 'start')}.")
        self._carry_on(None)

    async def on_unmount(self) -> None:
        await asyncio.to_thread(self._opponents.close)

    # The game waits while the rules or the log hide it.
    def on_screen_resume(self) -> None:
        self._in_front.set()

    def on_screen_suspend(self) -> None:
        self._in_front.clear()

    def keys(self) -> dict[str, str]:
        return {**self.KEYS, **self.look.keys, "Esc": "Put the picked cards back"}

    def prompt(self) -> str:
        if self.state.outcome:
            return verdict(self.state.outcome, self.cast)
        if self.controls.active:
            return self.controls.prompt()
        return (
            ""
            if self.state.turn == self.seat
            else f"{self.cast.names[self.state.turn]} is playing…"
        )

    def choices(self) -> list[Choice]:
        if self.controls.active:
            return self.controls.choices()
        if self.state.outcome:
            return [Choice("s", "Show the result", self._show_result, primary=True)]
        return [] if self._hurry.is_set() else [Choice("k", "Skip to my turn", self._hurry.set)]

    def pick(self, spot: Spot) -> None:
        if self.controls.active:
            self._act(self.controls.pick(spot))
        else:
            super().pick(spot)

    @on(Felt.Dragged)
    def _dragged(self, event: Felt.Dragged) -> None:
        if self.controls.active:
            self._act(self.controls.drag(event.source, event.target))

    def action_cancel(self) -> None:
        self.controls.clear()
        self.controls.refusal = ""
        self.repaint()

    def action_back(self) -> None:
        def leave(sure: bool | None) -> None:
            if sure:
                self.app.pop_screen()

        if self.state.outcome or not self.record.actions:
            leave(True)
        else:
            question = "Leave this game? It is not saved."
            self.app.push_screen(Confirm(question, "Leave", "Play on"), leave)

    def _act(self, action: Action | None) -> None:
        if action is not None:
            self.controls.active = False
            self._carry_on(action)
        self.repaint()

    @work(group="game", exclusive=True)
    async def _carry_on(self, action: Action | None) -> None:
        """Takes the person's action, then everyone's until the person must decide again."""
        unread = await self._take(action) if action else False
        while not self.state.outcome:
            if self.state.to_move == self.seat:
                action = self.controls.automatic()
                if action is None:
                    self._hurry.clear()
                    self.show(active=True)
                    return
                await self._pause(unread)
            else:
                action, _ = await asyncio.gather(self._ask_bot(), self._pause(unread))
            unread = await self._take(action)
        await self._pause(unread)
        self._show_result()

    async def _take(self, action: Action) -> bool:
        """Plays and shows an action. Returns whether it left news that wants a pause."""
        headlines = self.headlines(self.play(str(action)))
        self.record.actions.append(str(action))
        self.record.outcome = self.state.outcome
        self.show(active=False)
        for index, line in enumerate(headlines):
            await self._pause(index > 0)
            self.news = line
            self.repaint()
        return bool(headlines)

    async def _pause(self, needed: bool) -> None:
        seconds = self.hall.settings.step_seconds * (2 if self.news.loud else 1)
        if needed and seconds:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._hurry.wait(), seconds)
        await self._in_front.wait()

    async def _ask_bot(self) -> Action:
        seat = self.state.to_move
        view = self.state.view(seat)
        rng = decision_rng(str(self.record.seed), seat, len(self.record.actions))
        if seat not in self._replaced:
            try:
                action = await self._opponents.choose(self.sitting.bot_at(seat), view, rng)
                return self.state.parse(str(action))
            except Exception as error:  # a plug-in's fault must not cost the person their game
                self._replaced.add(seat)
                cause = "it thought too long" if isinstance(error, TimeoutError) else error
                message = f"{self.cast.names[seat]} failed ({cause}). Greedy takes over its seat."
                self.story.append(Line(message, loud=True))
                self.notify(message, severity="error", markup=False, timeout=10)
        return Greedy().choose(view, rng)

    def _show_result(self) -> None:
        def then(answer: str | None) -> None:
            if answer == "rematch":
                self.app.switch_screen(PlayScreen(self.sitting.rematch()))
            elif answer == "replay":
                self.app.push_screen(ReplayScreen(self.record, self.seat))
            elif answer == "home":
                self.app.pop_screen()

        if self.state.outcome and self.is_active:
            self.workers.cancel_group(self, "game")
            dialog = ResultDialog(self.state.outcome, self.cast, self.look.describe_score)
            self.app.push_screen(dialog, then)
