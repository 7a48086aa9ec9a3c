"""The screen of the daily deal: its opponents, the past week, and the player's result."""

import asyncio
from datetime import date, timedelta

from textual import work
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.geometry import Region

from cardhall.engine import BadInput, Outcome
from cardhall.engine.games import GAMES
from cardhall.tui.career import daily
from cardhall.tui.career.stored_games import all_games
from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.cards import Face, draw_card, draw_place
from cardhall.tui.drawing.colours import BOLD, PLAIN, Ink, bold
from cardhall.tui.drawing.geometry import centred, spread, wrap
from cardhall.tui.drawing.portraits import animals_for, colour_of, draw_portrait
from cardhall.tui.games import PRESENTERS
from cardhall.tui.saves.saved_game import SavedGame
from cardhall.tui.screens import guest_routes, routes
from cardhall.tui.screens.base import BaseScreen
from cardhall.tui.screens.coach import Coach
from cardhall.tui.screens.reviewer import Reviewer
from cardhall.tui.text.language import _, ngettext, tell
from cardhall.tui.text.marks import MARKS
from cardhall.tui.text.names import NO_NAME, PlayerNames
from cardhall.tui.text.words import all_of, dotted
from cardhall.tui.widgets.canvas_widget import CanvasWidget
from cardhall.tui.widgets.frame import TopBar, button, keys_button

_WON, _LOST, _OPEN = "#f7e29b", "#a9b4c2", "#f6f3ec"
"""The colours of a day's card, for a game that was won, lost or not yet played."""
_CALENDAR_SECONDS = 1
"""The interval at which the screen checks whether the date has changed."""


class DailyScreen(BaseScreen):
    AUTO_FOCUS = "#play-True"

    def __init__(self, game: str, day: date | None) -> None:
        """Shows the deal of `day`. Without a day it shows today's, and moves on at midnight."""
        super().__init__()
        self._game, self._day = game, day or date.today()
        self._follows_the_calendar = day is None
        self._tries: dict[date, SavedGame] = {}
        self._begun = False
        self._coach = ""
        """A sentence about how the coach did in the player's seat.

        It is empty until that is known.
        """
        self._marks = ""
        """The coach's sign for each turn of the player's game, once that has been reviewed."""
        self._picture = CanvasWidget(self._paint)

    def content(self) -> ComposeResult:
        yield TopBar(self._title(), keys_button())
        yield self._picture
        with Horizontal(classes="buttons"):
            yield button(_("Play rated"), "play(True)", "p", primary=True).add_class("new")
            yield button(_("Play casual"), "play(False)", "a").add_class("new")
            yield button(_("Play on"), "continue", "p", primary=True)
            yield button(_("Play again"), "again", "p").add_class("afterwards")
            yield button(_("Copy the result"), "copy", "c").add_class("afterwards")
            yield button(_("Review"), "review", "r").add_class("afterwards")
            yield button(_("Back"), "back", "b")

    def on_mount(self) -> None:
        self.set_interval(_CALENDAR_SECONDS, self._follow_the_calendar)

    def on_screen_resume(self) -> None:
        if not self._follow_the_calendar():
            self._show_day()

    def _follow_the_calendar(self) -> bool:
        """Moves on to today's deal if the date has changed, and tells whether it did so."""
        if not (self._follows_the_calendar and self.is_active) or self._day == date.today():
            return False
        self._day, self._coach, self._marks = date.today(), "", ""
        self.query_one(TopBar).retitle(self._title())
        self._show_day()
        return True

    def _title(self) -> str:
        day = _("{day:%Y-%m-%d}", day=self._day)
        return dotted(GAMES[self._game].title, _("daily deal"), day)

    @work(exclusive=True)
    async def _show_day(self) -> None:
        games = await asyncio.to_thread(all_games, self.context.config)
        self._tries = daily.first_tries(games.values(), self._game)
        self._begun = self._day in daily.begun(games, self._game)
        played = self._day in self._tries
        is_new = not any(daily.is_deal_of(self._day, self._game, saved) for saved in games.values())
        self.query(".new").set(display=is_new)
        self.query(".afterwards").set(display=played)
        self.query_one("#continue").display = self._begun
        self.query_one("#again").display = not (is_new or self._begun)
        offers = {"#continue": self._begun, "#copy": played, "#play-True": is_new, "#again": True}
        self.query_one(next(name for name, is_offered in offers.items() if is_offered)).focus()
        self._picture.repaint()
        if played and not self._marks:
            await self._review()
        if played and not self._coach:
            self._coach = await self._ask_coach()
            self._picture.repaint()

    def action_play(self, rated: bool = False) -> None:
        """Deals the day's game.

        A game that was already begun is continued, whatever `rated` says.
        """
        config, person = self.context.config, self.context.preferences.name
        try:
            if self.is_active and not self._follow_the_calendar():
                table = daily.game_for(self._day, self._game, person, config, rated=rated)
                self.app.push_screen(routes.play(table, config.move_seconds))
        except BadInput as error:
            self.show_error(error)

    action_continue = action_again = action_play

    def action_copy(self) -> None:
        self.app.copy_to_clipboard("\n".join(self._to_share()))
        self.notify(_("Copied. If your terminal did not take it, select it with Shift held down."))

    def action_review(self) -> None:
        record = self._tries[self._day].record
        try:
            record.replay()
        except BadInput as error:
            self.show_error(error)
        else:
            self.app.push_screen(guest_routes.review(record, 0, PlayerNames(record.players, 0)))

    async def _review(self) -> None:
        """Finds the marks of the player's turns. Until then, the result cannot be copied."""
        self.query_one("#copy").disabled = True
        try:
            reviewer = Reviewer(self._tries[self._day].record, 0)
            await reviewer.run(self.context, is_own=True, progressed=lambda: None)
            self._marks = "".join(MARKS[turn.verdict].sign for turn in reviewer.turns)
        except BadInput as error:
            self.show_error(error)
        self.query_one("#copy").disabled = False
        self.query_one("#copy").focus()
        self._picture.repaint()

    def _to_share(self) -> list[str]:
        """Returns the lines of the day's result for a chat. They give no card away."""
        saved = self._tries[self._day]
        assert saved.record.outcome
        own, *others = saved.record.outcome.scores
        lead = PRESENTERS[self._game].describe_lead(abs(own - max(others)))
        result = (
            _("won by {lead}", lead=lead) if own > max(others) else _("lost by {lead}", lead=lead)
        )
        heading = dotted(
            GAMES[self._game].title,
            _("{day:%Y-%m-%d}", day=self._day),
            _("a tie") if own == max(others) else result,
            _("assisted") if saved.sitting.assisted else "",
        )
        return [
            line
            for line in (heading, self._marks, daily.command_for(self._day, self._game))
            if line
        ]

    async def _ask_coach(self) -> str:
        """Lets the coach play the deal from the player's seat, and returns a sentence about it."""
        config, coach = self.context.config, Coach(self.context, self._game)
        try:
            setup = daily.setup_for(self._day, self._game, NO_NAME, config)
            outcome = await coach.ask(lambda bot: daily.play_for(setup, bot, config.move_seconds))
        except BadInput as error:
            return _("The coach could not play it. {why}", why=tell(error))
        scores = self._scores(outcome, _("coach"))
        if 0 in outcome.winners:
            return _("From your seat, the coach won ({scores}).", scores=scores)
        return _("From your seat, the coach lost ({scores}).", scores=scores)

    def _scores(self, outcome: Outcome, first: str) -> str:
        """Lists everyone's score in words, with `first` as the name of the player's seat."""
        names, describe = (
            [first, *daily.opponents_on(self._day, self._game)],
            PRESENTERS[self._game].describe_score,
        )
        return ", ".join(f"{n}: {describe(s)}" for n, s in zip(names, outcome.scores, strict=True))

    def _paint(self, canvas: Canvas) -> None:
        tall = canvas.area.height >= 32
        table, rest = canvas.area.split_horizontal(canvas.area.height * 3 // 5 + (0 if tall else 1))
        canvas.fill(table, canvas.palette.felt)
        opponents, week = centred(table, table.width, 22 if tall else 13).split_horizontal(
            11 if tall else 6
        )
        self._paint_opponents(canvas, opponents.shrink((2 if tall else 0, 0, 1, 0)))
        self._paint_week(canvas, week, *((12, 9) if tall else (9, 5)))
        lines = [
            (line, ink) for text, ink in self._news(canvas) for line in wrap(text, rest.width - 2)
        ]
        gap = 2 if rest.height > 2 * len(lines) else 1
        top = centred(rest, 0, gap * len(lines)).y + gap - 1
        for number, (line, ink) in enumerate(lines):
            canvas.centre(rest, top + gap * number, line, ink)

    def _paint_opponents(self, canvas: Canvas, area: Region) -> None:
        names = daily.opponents_on(self._day, self._game)
        places = zip(
            spread(area, [16] * len(names), 2), names, animals_for(tuple(names)), strict=True
        )
        for x, name, animal in places:
            region = Region(x, area.y, 16, area.height - 1)
            portrait = draw_portrait(canvas, region, animal, middle=True)
            canvas.centre(region, portrait.bottom, name, bold(colour_of(animal, canvas.palette)))

    def _paint_week(self, canvas: Canvas, area: Region, width: int, height: int) -> None:
        canvas.centre(area, area.y - 1, _("Your last seven days"), canvas.palette.faint)
        for days_ago, x in zip(range(6, -1, -1), spread(area, [width] * 7, 1), strict=True):
            day, card = self._day - timedelta(days=days_ago), Region(x, area.y, width, height)
            outcome = self._tries[day].record.outcome if day in self._tries else None
            won = bool(outcome and 0 in outcome.winners)
            if outcome or days_ago == 0:
                draw_card(
                    canvas, card, Face(str(day.day), _WON if won else _LOST if outcome else _OPEN)
                )
            else:
                draw_place(canvas, card, str(day.day), canvas.palette.faint)
            word = _("★ won") if won else _("lost") if outcome else ""
            canvas.centre(
                card, card.bottom, word, canvas.palette.lit if won else canvas.palette.faint
            )

    def _news(self, canvas: Canvas) -> list[tuple[str, Ink]]:
        """Returns the sentences under the picture, each with its style."""
        days = daily.streak(self._tries, date.today())
        streak = ngettext("Your streak is {count} day.", "Your streak is {count} days.", days)
        saved = self._tries.get(self._day)
        if not (saved and (outcome := saved.record.outcome)):
            names = all_of(daily.opponents_on(self._day, self._game))
            return [
                (
                    _("On this day everyone plays the same deal, against {names}.", names=names),
                    BOLD,
                ),
                (_("Afterwards you see how the coach did from your seat."), PLAIN),
                (_("You have begun it. Play goes on where you left.") if self._begun else "", BOLD),
                (streak if days else "", canvas.palette.lit),
            ]
        scores = self._scores(outcome, _("you"))
        won, lost = (
            _("You won ({scores}).", scores=scores),
            _("You lost ({scores}).", scores=scores),
        )
        marks = ", ".join(f"{mark.sign} {_(mark.name)}" for mark in MARKS.values())
        return [
            (won if 0 in outcome.winners else lost, BOLD),
            (self._coach or _("The coach is playing it from your seat…"), PLAIN),
            (streak if days else "", canvas.palette.lit),
            (
                _("For a chat, with a mark for each turn ({marks}):", marks=marks),
                canvas.palette.faint,
            ),
            *((line, BOLD) for line in self._to_share()),
        ]
