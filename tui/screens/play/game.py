"""A game between people and bots: its pace on screen, undo, hints, and what follows the end."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import NamedTuple

from textual import work
from textual.binding import Binding
from textual.screen import Screen
from textual.widgets import Button

from cardhall.engine import Action, BadInput
from cardhall.engine.core.messages import N_
from cardhall.tui.career.remarks import Chatter
from cardhall.tui.career.stored_games import GRACE
from cardhall.tui.live.keyboard import Keyboard
from cardhall.tui.live.updates import SPECTATOR, Update
from cardhall.tui.screens.coach import Coach
from cardhall.tui.screens.dialogs import Confirm
from cardhall.tui.screens.play.hand_over import HandOver
from cardhall.tui.screens.play.pace import Pace
from cardhall.tui.screens.play.result import ResultScreen
from cardhall.tui.screens.table import TableScreen
from cardhall.tui.table.controls import Choice
from cardhall.tui.text.failures import tell_failure
from cardhall.tui.text.language import _, tell
from cardhall.tui.text.names import PlayerNames, Sentence
from cardhall.tui.text.story import Digest, Turn, digest
from cardhall.tui.text.verdict import verdict
from cardhall.tui.text.words import StoryLine
from cardhall.tui.widgets.frame import button

_STARTS = Sentence(N_("You start."), N_("{name} starts."))


class Sequels(NamedTuple):
    """Each makes the screen of a game that may follow this one."""

    next_deal: Callable[[], Screen[None]]
    """The match's next, or a rematch."""
    same_deal: Callable[[], Screen[None]]


class PlayScreen(TableScreen):
    BINDINGS = [
        Binding("escape", "cancel"),
        Binding("ctrl+z", "undo"),
        Binding("ctrl+y", "redo"),
    ]

    def __init__(self, keyboard: Keyboard, sequels: Sequels | None, occasion: str = "") -> None:
        first = keyboard.connection.latest
        names = self._names_in(first)
        near = min(first.people, default=0) if names.you is None else names.you
        super().__init__(first, names, near)
        self._keyboard, self._sequels, self._occasion = keyboard, sequels, occasion
        self._pace = Pace()
        self._advice: Sequence[Action] = ()
        self._seeking_hint = False
        self._unsaved: BadInput | None = None
        """Why the latest save failed, if it did."""
        self._left_the_result = False
        """Whether a replay or a review has been opened from it."""

    @staticmethod
    def _names_in(first: Update) -> PlayerNames:
        return PlayerNames(first.players, first.people[0] if len(first.people) == 1 else None)

    def on_mount(self) -> None:
        self.news = StoryLine(self._opening_words())
        self.show(self.update)
        self._carry_on(acted=False)

    def on_unmount(self) -> None:
        self._keyboard.close()

    def on_screen_resume(self) -> None:
        self._pace.in_front.set()
        if self.controls.active:  # a look at another seat's decision may have marked the game
            self.update = self._keyboard.catch_up()
            self.show_title()
        if self._left_the_result and self.is_active:
            self._left_the_result = False
            self._show_result()

    def on_screen_suspend(self) -> None:
        self._pace.in_front.clear()

    @cached_property
    def _chatter(self) -> Chatter:
        rivals = self.context.rivals if self.context.preferences.remarks else {}
        return Chatter(rivals, self.names, self.update.people)

    def story(self, last: int = 0, update: Update | None = None) -> list[Turn]:
        return list(map(self._chatter.join, super().story(last, update)))

    def subject(self) -> str:
        match = self.update.match
        return (
            _("{number} of {deals}", number=match.number, deals=match.deals)
            if match.deals > 1
            else self._occasion or super().subject()
        )

    def tools(self) -> list[Button]:
        why = button(_("Why"), "why", "w")
        if not self.update.people:
            return [why]
        return [
            button(_("Undo"), "undo", "u"),
            button(_("Redo"), "redo", "y"),
            button(_("Hint"), "hint", "h"),
            why,
        ]

    def keys(self) -> dict[str, str]:
        own = {
            "u, y, h, w": N_("Undo, redo, a hint, and the reasons for it"),
            N_("Enter, after a hint"): N_("Do as the hint says"),
            N_("Esc"): N_("Put the picked cards back"),
        }
        return {**self.KEYS, **self.presenter.keys, **own}

    def prompt(self) -> str:
        view = self.view
        if view.outcome:
            return verdict(view.outcome, self.names)
        if self.controls.active:
            gain = self.presenter.gain(view, self._advice) if self.star else ""
            hinted = " ".join([gain, _("Click ★, or press Enter.")]).lstrip()
            return hinted if self.star else self.controls.prompt()
        if self._awaits_hand_over():
            return _("Pass the keyboard to {name}.", name=self.names[view.to_move])
        if self._pace.paused:
            return _("Paused.")
        said = (
            line.text
            for turn in self._recent[-1:]
            for line in turn.lines
            if line.speaker is not None
        )
        playing = next(said, _("{name} is playing…", name=self.names[view.turn]))
        return "" if view.turn in self.update.people else playing

    def choices(self) -> list[Choice]:
        pace = self._pace
        if self.controls.active:
            return self.controls.choices()
        if self.view.outcome:
            return [Choice("result", "s", _("Show the result"), self._show_result, primary=True)]
        if self._awaits_hand_over():
            return [
                Choice("show-cards", "s", _("Show my cards"), self._take_the_keyboard, primary=True)
            ]
        if not self.update.people:
            label = _("Play on") if pace.paused else _("Pause")
            return [
                Choice("pause", "p", label, pace.toggle, primary=True),
                Choice("step", "s", _("Step"), pace.step),
            ]
        return [] if pace.hurry.is_set() else [Choice("skip", "k", _("Skip ahead"), pace.hurry.set)]

    def digest(self, story: Sequence[Turn]) -> Digest:
        if not self.update.people:
            return super().digest(story)
        seat = self.view.to_move if self._awaits_hand_over() else self.seat
        return digest(story, seat, None if self.view.outcome else self.view.turn)

    def show(self, update: Update, *, active: bool = False) -> None:
        self._report_takeovers(update)
        self._check_save()
        super().show(update, active=active)
        self.show_title()
        offered = {"undo": update.allowed.undo, "redo": update.allowed.redo, "hint": True}
        for tool in self.query("#undo, #redo, #hint"):
            tool.disabled = not (active and offered[str(tool.id)])
        for tool in self.query("#why"):
            tool.disabled = not self._may_ask_why()
        if active and self._advice:
            self._point_out()

    def act(self, action: Action) -> None:
        if self._keyboard.connection.act(self.update.step, action):
            self._advice = self._advice[1:] if action in self._advice[:1] else ()
            self.controls.active, self.news = False, StoryLine("")
            self._carry_on(acted=True)

    def action_back(self) -> None:
        def leave(sure: bool | None) -> None:
            if sure:
                self.app.pop_screen()

        if self._unsaved and not self.view.outcome:
            question = Confirm(
                _("Leave this game? It could not be saved."), _("Leave"), _("Play on")
            )
            self.app.push_screen(question, leave)
            return
        if self.is_active and self.update.rated and not self.view.outcome:
            reminder = _(
                "Your rated game is saved. Unless you play on within {days} days, it is a loss.",
                days=GRACE.days,
            )
            self.app.notify(reminder, severity="warning")
        super().action_back()

    # Undo and hints

    def action_undo(self) -> None:
        step, allowed = self.update.step, self.update.allowed

        def undo(sure: bool | None) -> None:
            if sure:
                self._keyboard.connection.undo(step)
                self._after_a_jump(_("Taken back."))

        if not (self.controls.active and allowed.undo):
            return
        if allowed.undo_is_free:
            undo(True)
        elif self.update.rated:
            self._offer_to_concede(_("Undo anyway"), partial(undo, True))
        else:
            question = _(
                "Since your last move, a hidden card was revealed or someone else has played. "
                "If you take it back, this game is marked as assisted."
            )
            self.app.push_screen(Confirm(question, _("Undo anyway"), _("Play on")), undo)

    def action_redo(self) -> None:
        if self.controls.active and self.update.allowed.redo:
            self._keyboard.connection.redo(self.update.step)
            self._after_a_jump(_("Played again."))

    def _after_a_jump(self, news: str) -> None:
        self.workers.cancel_group(self, "game")
        self._advice, self.news = (), StoryLine(news)
        self.table_widget.land()
        self.show(self._keyboard.catch_up(), active=True)

    def action_hint(self, then: Callable[[], None] = lambda: None) -> None:
        if not self.controls.active or self._seeking_hint:
            return
        if self._advice:
            self._point_out()
            then()
        elif self.update.rated:
            self._offer_to_concede(_("Take the help"), partial(self._ask_coach, then))
        else:
            self._ask_coach(then)

    def _offer_to_concede(self, label: str, give_help: Callable[[], object]) -> None:
        """Says what help costs in a rated game, and gives it only if the player agrees."""

        def answered(sure: bool | None) -> None:
            if sure:
                give_help()

        price = _(
            "This game is rated. If you take help, it counts as a loss, and goes on as a "
            "casual game."
        )
        if self.is_active:
            self.app.push_screen(Confirm(price, label, _("Play on")), answered)

    @work(group="game", exclusive=True)  # so that acting in the meantime drops the hint
    async def _ask_coach(self, then: Callable[[], None]) -> None:
        coach = Coach(self.context, self.view.game)
        self.news, self._seeking_hint = StoryLine(_("Looking for a hint…")), True
        self.table_widget.repaint()
        try:
            self._advice = await coach.ask(self._keyboard.connection.hint)
        except BadInput as error:
            self.news = StoryLine(_("There is no hint."), loud=True)
            self.complain(error)
        finally:
            self._seeking_hint = False
        self.show(self._keyboard.catch_up(), active=True)  # a hint marks the game as assisted
        if self._advice and self.is_active:
            then()

    def _point_out(self) -> None:
        steps = ", ".join(self.presenter.phrase(action, self.names) for action in self._advice)
        self.news = StoryLine(_("Hint: {steps}.", steps=steps), loud=True)
        self.table_widget.point_out(self.controls.prepare(self._advice[0]))

    def action_why(self) -> None:
        def explain() -> None:
            connection, step = self._keyboard.connection, self.update.step
            self.app.push_screen(
                self.context.routes.why(connection, step, self.names, self._advice)
            )

        if self.controls.active:
            self.action_hint(then=explain)
        elif self._may_ask_why():
            explain()

    def _may_ask_why(self) -> bool:
        return self.controls.active or bool(self.view.outcome) or not self.update.people

    # The pace of the game

    @work(group="game", exclusive=True)
    async def _carry_on(self, *, acted: bool) -> None:
        """Shows each action, from a person's own on, until a person must decide again."""
        unread = self._show_action(await self._keyboard.receive()) if acted else 0
        while not self.view.outcome and self.update.waits_for is None:
            await self._linger(unread)
            update = await self._keyboard.receive()
            await self._pace.next_action()
            self._advice = ()  # a turn that ends by itself leaves the hint's last step over
            unread = self._show_action(update)
        if self.view.outcome:
            await self._linger(unread)
            self._show_result()
        else:
            self._pace.hurry.clear()
            self._await_person()

    def _show_action(self, update: Update) -> float:
        """Returns how many steps' time it takes to read."""
        before = self.story(last=1)
        self.news = StoryLine("")
        self.show_step(update, animate=not self._pace.hurry.is_set() or self._pace.paused)
        fresh = set(self.story(last=1)[-1].lines) - {line for turn in before for line in turn.lines}
        return 2 if any(line.loud or line.victim == self.seat for line in fresh) else len(fresh) > 0

    async def _linger(self, steps: float) -> None:
        await self._pace.linger(steps * self.context.preferences.step_seconds)
        if not self._pace.hurry.is_set():
            await self.table_widget.still()

    def _report_takeovers(self, update: Update) -> None:
        for each in update.takeovers[len(self.update.takeovers) :]:
            name, why = self.names[each.seat], tell_failure(each.kind, each.summary)
            self.complain(
                _("{name} failed ({why}). Greedy takes over its seat.", name=name, why=why)
            )

    @work(group="save")
    async def _check_save(self) -> None:
        problem = await self._keyboard.connection.saving_problem()
        if problem and not self._unsaved:
            self.complain(_("This game is not being saved. {why}", why=tell(problem)))
        self._unsaved = problem

    def _opening_words(self) -> str:
        if self.update.why_casual:
            return tell(self.update.why_casual)
        if self.update.step:
            return ""  # the digest says where a resumed game stands
        starts, totals = self.names.say(_STARTS, self.view.turn), self.update.match.totals()
        so_far = ", ".join(f"{self.names[seat]} {total}" for seat, total in enumerate(totals))
        return " ".join([starts, _("So far: {scores}.", scores=so_far)]) if totals else starts

    # Several people at one keyboard

    def _awaits_hand_over(self) -> bool:
        return self.update.waits_for is not None and self.update.viewer == SPECTATOR

    def _await_person(self) -> None:
        if not self._awaits_hand_over():
            self.show(self.update, active=True)
            return
        if self.update.trusting:
            self._show_cards()
            return

        def then(answer: str | None) -> None:
            if answer == "trust":
                self._trust()
            elif answer:
                self._take_the_keyboard()

        self.app.push_screen(HandOver(self.view, self.names, self.digest(self.story())), then)

    def _trust(self) -> None:
        self._keyboard.connection.trust()
        self.update = self._keyboard.catch_up()
        self._carry_on(acted=False)

    def _take_the_keyboard(self) -> None:
        self.workers.cancel_group(self, "game")
        self._show_cards()

    def _show_cards(self) -> None:
        self.seat = self.view.to_move
        self.table_widget.land()
        self.show(self._keyboard.hand_over(), active=True)

    # The end

    def _show_result(self) -> None:
        record, routes = self.update.record, self.context.routes
        assert record

        def then(answer: str | None) -> None:
            self._left_the_result = answer in ("replay", "review")
            if answer == "next" and self._sequels:
                self.app.switch_screen(self._sequels.next_deal())
            elif answer == "same" and self._sequels:
                self.app.switch_screen(self._sequels.same_deal())
            elif answer == "replay":
                self.app.push_screen(routes.replay(record, self.seat, self.names.you))
            elif answer == "review":
                self.app.push_screen(routes.review(record, self.seat, self.names))
            elif answer == "home":
                self.app.pop_screen()

        if self.is_active:
            self.workers.cancel_group(self, "game")
            assert self.view.outcome
            remark = self._chatter.after(self.view.outcome)
            result = ResultScreen(self.update, self.names, self.story(), self._occasion, remark)
            self.app.push_screen(result, then)
