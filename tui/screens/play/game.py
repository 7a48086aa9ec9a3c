"""A game between people and bots: whose turn it is, undo, hints, and what follows the end."""

import asyncio
from collections.abc import Sequence

from textual import work
from textual.binding import Binding
from textual.widgets import Button

from cardhall.ai.analysis.hint import ask_coach
from cardhall.ai.bots.simple import Greedy
from cardhall.ai.hosting.opponents import BotFailed, Opponents
from cardhall.ai.hosting.spec import BotSpec
from cardhall.ai.protocol.bot import decision_rng
from cardhall.engine import Action, BadInput
from cardhall.tui.live.game import LiveGame
from cardhall.tui.live.playback import Eyes
from cardhall.tui.screens.dialogs import Confirm, Notice
from cardhall.tui.screens.play.pace import Pace
from cardhall.tui.screens.play.result import ResultDialog
from cardhall.tui.screens.table import TableScreen
from cardhall.tui.table.controls import Choice
from cardhall.tui.text.verdict import verdict
from cardhall.tui.text.words import Line, PlayerNames
from cardhall.tui.widgets.frame import button


class PlayScreen(TableScreen):
    BINDINGS = [
        Binding("escape", "cancel"),
        Binding("u,ctrl+z", "undo"),
        Binding("y,ctrl+y", "redo"),
        Binding("h", "hint"),
        Binding("w", "why"),
    ]
    game: LiveGame

    def __init__(self, game: LiveGame) -> None:
        people = self._people = game.setup.people
        you = people[0] if len(people) == 1 else None
        sight = you if you is not None else Eyes.ONLOOKER if people else Eyes.OPEN
        super().__init__(game, min(people, default=0), PlayerNames(game.record.players, you), sight)
        self._pace = Pace()
        self._replaced: set[int] = set()
        self._advice: Sequence[Action] = ()
        self._gain = ""
        self._unsaved = False

    def on_mount(self) -> None:
        self._opponents = Opponents(self.context.config.move_seconds)
        self.news = Line(self._opening_words())
        if self.game.setup.earlier:
            self._save()  # which locks the match's save again
        self.show()
        self._carry_on(None)

    async def on_unmount(self) -> None:
        self.game.file.release()
        await asyncio.to_thread(self._opponents.close)

    def on_screen_resume(self) -> None:
        self._pace.in_front.set()

    def on_screen_suspend(self) -> None:
        self._pace.in_front.clear()

    def subject(self) -> str:
        setup = self.game.setup
        return f"{setup.number} of {setup.deals}" if setup.deals > 1 else super().subject()

    def tools(self) -> list[Button]:
        tools = [button("Undo", "undo", "u"), button("Redo", "redo"), button("Hint", "hint", "h")]
        return [*tools * bool(self._people), button("Why", "why", "w")]

    def keys(self) -> dict[str, str]:
        own = {
            "u, y, h, w": "Undo, redo, hint, a bot's reasons",
            "Esc": "Put the picked cards back",
        }
        return {**self.KEYS, **self.presenter.keys, **own}

    def prompt(self) -> str:
        state = self.state
        if state.outcome:
            return verdict(state.outcome, self.names)
        if self.controls.active:
            hinted = f"{self._gain} Click ★ to go on."
            return hinted if self.star else self.controls.prompt()
        if self._awaits_hand_over():
            return f"Pass the keyboard to {self.names.whom(state.to_move)}."
        if self._pace.paused:
            return "Paused."
        return "" if state.turn in self._people else f"{self.names[state.turn]} is playing…"

    def choices(self) -> list[Choice]:
        pace = self._pace
        if self.controls.active:
            return self.controls.choices()
        if self.state.outcome:
            return [Choice("s", "Show the result", self._show_result, primary=True)]
        if self._awaits_hand_over():
            return [Choice("s", "Show my cards", self._take_the_keyboard, primary=True)]
        if not self._people:
            label = "Play on" if pace.paused else "Pause"
            return [Choice("p", label, pace.toggle, primary=True), Choice("s", "Step", pace.step)]
        return [] if pace.hurry.is_set() else [Choice("k", "Skip ahead", pace.hurry.set)]

    def show(self, *, active: bool = False) -> None:
        super().show(active=active)
        offered = {"undo": self.game.can_undo, "redo": self.game.can_redo, "hint": True}
        for tool in self.query("#undo, #redo, #hint"):
            tool.disabled = not (active and offered[str(tool.id)])
        self.query_one("#why").disabled = self._has_secrets() and not active
        if active and self._advice:
            self._point_out()

    def act(self, action: Action) -> None:
        self._advice = self._advice[1:] if action in self._advice[:1] else ()
        self.controls.active = False
        self._carry_on(action)

    def action_back(self) -> None:
        def leave(sure: bool | None) -> None:
            if sure:
                self.app.pop_screen()

        if self._unsaved and not self.state.outcome:
            question = Confirm("Leave this game? It could not be saved.", "Leave", "Play on")
            self.app.push_screen(question, leave)
        else:
            super().action_back()

    # Undo and hints

    def action_undo(self) -> None:
        def undo(sure: bool | None) -> None:
            if sure:
                self.game.undo()
                self._after_a_jump("Taken back.")

        if not (self.controls.active and self.game.can_undo):
            return
        if self.game.undo_is_free or self.game.assisted:
            undo(True)
        else:
            question = (
                "Since your last move, a hidden card was revealed or someone else has played. "
                "If you take it back, this game is marked as assisted."
            )
            self.app.push_screen(Confirm(question, "Undo anyway", "Play on"), undo)

    def action_redo(self) -> None:
        if self.controls.active and self.game.can_redo:
            self.game.redo()
            self._after_a_jump("Played again.")

    def _after_a_jump(self, news: str) -> None:
        self.workers.cancel_group(self, "game")
        self._advice, self.news = (), Line(news)
        self._save()
        self.table_widget.land()
        self.show(active=True)

    def action_hint(self) -> None:
        if self.controls.active:
            self._point_out() if self._advice else self._ask_coach()

    @work(group="game", exclusive=True)  # so that acting in the meantime drops the hint
    async def _ask_coach(self) -> None:
        view, coach = self.controls.view, self.context.config.bot(self.context.preferences.coach)
        self.news = Line("Looking for a hint…")
        self.table_widget.repaint()
        try:
            rng = decision_rng("hint", self.seat, len(view.events))
            self._advice = await self._opponents.run(ask_coach, coach, view, rng)
        except BotFailed as error:
            self.news = Line(f"There is no hint: {coach.name} failed ({error}).", loud=True)
        self.show(active=True)

    def action_why(self) -> None:
        def peek() -> None:
            self.game.assisted = True
            self._save()

        game, secret = self.game, self._has_secrets()
        if self.controls.active or not secret:
            bots, guard = game.setup.players, peek if secret else None
            self.app.push_screen(
                self.context.routes.why(game.record, len(game.steps), self.names, bots, guard)
            )

    def _has_secrets(self) -> bool:
        return bool(self._people) and not self.state.outcome

    def _point_out(self) -> None:
        steps = ", ".join(self.presenter.phrase(action, self.names) for action in self._advice)
        self.news = Line(f"Hint: {steps}.")
        self._gain = self.presenter.gain(self.controls.view, self._advice)
        self.star = self.controls.prepare(self._advice[0])
        self.table_widget.repaint()

    # The course of the game

    @work(group="game", exclusive=True)
    async def _carry_on(self, action: Action | None) -> None:
        """Takes a person's action, then everyone's until a person must decide again."""
        unread = await self._take(action) if action else False
        while not self.state.outcome:
            player = self.game.setup.players[self.state.to_move]
            if isinstance(player, BotSpec):
                action, _ = await asyncio.gather(self._ask_bot(player), self._linger(unread))
            elif action := self.game.automatic():
                await self._linger(unread)
            else:
                self._pace.hurry.clear()
                self._await_person()
                return
            await self._pace.next_action()
            unread = await self._take(action)
        await self._linger(unread)
        self._show_result()

    async def _take(self, action: Action) -> bool:
        """Plays and shows an action. Returns whether it left news that wants a pause."""
        self.game.take(action)
        self._save()
        if len(self._people) > 1 and not self._still_at_the_keyboard():
            self.sight = Eyes.ONLOOKER
        news = self.show_step(animate=not self._pace.hurry.is_set() or self._pace.paused)
        for index, line in enumerate(news):
            await self._linger(index > 0)
            self.news = line
            self.table_widget.repaint()
        return bool(news)

    async def _linger(self, needed: bool) -> None:
        await self._pace.linger(
            self.context.preferences.step_seconds * (1 + self.news.loud) * needed
        )

    async def _ask_bot(self, bot: BotSpec) -> Action:
        seat = self.state.to_move
        view = self.state.view(seat)
        rng = decision_rng(str(self.game.record.seed), seat, len(self.game.steps))
        if seat not in self._replaced:
            try:
                return await self._opponents.choose(bot, view, rng)
            except BotFailed as error:  # a plug-in's fault must not cost anyone their game
                self._replaced.add(seat)
                self.complain(f"{bot.name} failed ({error}). Greedy takes over its seat.")
        return Greedy().choose(view, rng)

    def _save(self) -> None:
        try:
            self.game.save()
        except BadInput as error:
            if not self._unsaved:
                self.complain(f"This game is not being saved. {error}")
            self._unsaved = True
        else:
            self._unsaved = False

    def _opening_words(self) -> str:
        setup = self.game.setup
        if self.game.steps:
            return "The game goes on."
        totals = (f"{name} {n}" for name, n in zip(self.names, setup.totals(), strict=True))
        so_far = f" So far: {', '.join(totals)}." if setup.earlier else ""
        return f"{self.names.does(self.state.turn, 'start')}.{so_far}"

    # Several people at one keyboard

    def _still_at_the_keyboard(self) -> bool:
        to_move = self.state.to_move
        return self.seat == (to_move if to_move in self._people else self.state.turn)

    def _awaits_hand_over(self) -> bool:
        return self.state.to_move in self._people and self.sight is Eyes.ONLOOKER

    def _await_person(self) -> None:
        if not self._awaits_hand_over():
            self.show(active=True)
            return
        name = self.names[self.state.to_move]
        asked = self.state.to_move != self.state.turn
        text = (
            f"{name} {'must answer out of turn' if asked else 'is next'}. Everyone else, look away."
        )
        dialog = Notice("Pass the keyboard", f"{self.news.text}\n\n{text}", "Show my cards")
        self.app.push_screen(dialog, lambda ready: self._take_the_keyboard() if ready else None)

    def _take_the_keyboard(self) -> None:
        self.workers.cancel_group(self, "game")
        self.seat = self.sight = self.state.to_move
        self.table_widget.land()
        self.show(active=True)

    # The end

    def _show_result(self) -> None:
        def then(answer: str | None) -> None:
            if answer == "next":
                self.app.switch_screen(self.context.routes.play(self.game.next_game()))
            elif answer == "replay":
                self.app.push_screen(
                    self.context.routes.replay(self.game.record, self.seat, self.names.you)
                )
            elif answer == "review":
                self.app.push_screen(
                    self.context.routes.review(self.game.record, self.seat, self.names)
                )
            elif answer == "home":
                self.app.pop_screen()

        if self.is_active:
            self.workers.cancel_group(self, "game")
            self.app.push_screen(ResultDialog(self.game, self.names), then)
