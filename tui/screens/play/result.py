"""The result screen of a game: who won and why, a chart of the scores, and its best moments."""

import asyncio
from collections.abc import Sequence

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.geometry import Region

from cardhall.engine import Outcome, Record
from cardhall.engine.core.messages import N_
from cardhall.engine.games import GAMES
from cardhall.engine.records import walk
from cardhall.tui.career.ladder import Ladder, tell_progress
from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.charts import Curve, draw_curves
from cardhall.tui.drawing.colours import BOLD, PLAIN, bold
from cardhall.tui.drawing.geometry import centred, clip, wrap
from cardhall.tui.drawing.portraits import animals_of, colour_of, draw_portrait
from cardhall.tui.drawing.sprites import largest, sprites
from cardhall.tui.drawing.window import is_upright
from cardhall.tui.games import PRESENTERS
from cardhall.tui.live.updates import Update
from cardhall.tui.screens.dialogs import Dialog
from cardhall.tui.screens.game_labels import rated_or_casual
from cardhall.tui.table.digest import voice_of
from cardhall.tui.text.language import _
from cardhall.tui.text.names import PlayerNames, Sentence
from cardhall.tui.text.story import Turn, best_moments
from cardhall.tui.text.verdict import DEAL, GAME, MATCH, verdict
from cardhall.tui.text.words import StoryLine, dotted
from cardhall.tui.widgets.canvas_widget import CanvasWidget
from cardhall.tui.widgets.frame import TooSmall, TopBar, button

_STARTS_DEAL = Sentence(
    N_("In the next deal, you will start."), N_("In the next deal, {name} will start.")
)
_STARTS_REMATCH = Sentence(
    N_("If you play again, you will start."), N_("If you play again, {name} will start.")
)
_MOMENTS = 4
_SIGNS = "●○▲×+="
"""For each seat, the sign that stands before its name and on its line in the chart."""


class ResultScreen(Dialog[str]):
    """A dialog that fills the window. Its answer says what comes next, such as "review"."""

    AUTO_FOCUS = "Button.-primary"
    BINDINGS = [Binding("up", "app.focus_previous"), Binding("down", "app.focus_next")]

    def __init__(
        self,
        last: Update,
        names: PlayerNames,
        story: Sequence[Turn],
        occasion: str,
        remark: StoryLine | None,
    ) -> None:
        """Shows the game's `last` update.

        A game with an `occasion`, such as a cup, has no rematch.
        """
        super().__init__()
        self._occasion, self._remark = occasion, remark
        self._rating_news = (
            _("For your rating, this game counts as a loss.") if last.conceded else ""
        )
        """A sentence about what the game has done to the player's rating, once that is known."""
        assert last.view.outcome
        assert last.record
        self._last, self._outcome, self._names, self._story = last, last.view.outcome, names, story
        self._presenter, self._race = PRESENTERS[last.view.game], _race(last.record)

    def compose(self) -> ComposeResult:
        last, match = self._last, self._last.match
        deal = _("deal {number} of {deals}", number=match.number, deals=match.deals)
        number = deal if match.deals > 1 else _("deal {number}", number=last.deal)
        number = self._occasion or number
        stake = rated_or_casual(last.rated) if last.people else ""
        assisted = _("assisted") if last.assisted else ""
        yield TopBar(dotted(GAMES[last.view.game].title, number, stake, assisted))
        yield CanvasWidget(self._paint)
        with Horizontal(classes="buttons"):
            yield from self.buttons()
        yield TooSmall()

    def buttons(self) -> ComposeResult:
        match = self._last.match
        if self._occasion:
            yield button(_("Continue"), "answer('home')", "c", primary=True)
        else:
            again = _("Next deal") if match.goes_on else _("Again")
            yield button(again, "answer('next')", "a", primary=True)
        if not (match.goes_on or self._occasion):
            yield button(_("Same deal"), "answer('same')", "s")
        yield button(_("Review"), "answer('review')", "r")
        yield button(_("Replay"), "answer('replay')", "p")
        yield button(_("Table"), "answer(None)", "t")
        if not self._occasion:
            # Beneath this lie the table, the home screen, and perhaps a screen between those two.
            # While a screen is built, it may or may not be on the stack already.
            beneath = [screen for screen in self.app.screen_stack if screen is not self]
            label, key = (_("Home"), "h") if len(beneath) <= 2 else (_("Back"), "b")
            yield button(label, "answer('home')", key)

    def on_mount(self) -> None:
        if self._last.rated:
            self._read_rating_news()

    @work
    async def _read_rating_news(self) -> None:
        ladder = await asyncio.to_thread(Ladder.read, self._last.view.game, self.context.config)
        if ladder.results and ladder.results[-1].deal == self._last.deal:
            self._rating_news = tell_progress(ladder)
            for canvas in self.query(CanvasWidget):  # a closing screen has no canvas
                canvas.repaint()

    def _paint(self, canvas: Canvas) -> None:
        upright = is_upright(canvas.area.width)
        tall = canvas.area.height >= 32 and not upright
        banner, rest = canvas.area.split_horizontal(10 if tall else 6 if upright else 4)
        self._paint_banner(canvas, banner)
        rest = self._paint_remark_and_rating(canvas, rest, tall=tall)
        rest = centred(rest, min(150, rest.width - 2), rest.height)
        if upright:
            self._paint_upright(canvas, rest)
            return
        rest, moments = rest.split_horizontal(-_MOMENTS - 2 if tall else -4)
        scores, chart = rest.split_vertical(max(38, rest.width * 2 // 5))
        self._paint_scores(canvas, scores)
        self._paint_race(canvas, chart.shrink((0, 0, 1 if tall else 0, 2)))
        self._paint_moments(canvas, moments)

    def _paint_upright(self, canvas: Canvas, area: Region) -> None:
        """Paints the scores, and below them as much of the chart and the moments as has room."""
        players = len(self._race)
        scores, rest = area.split_horizontal(players * (3 if players <= 4 else 2))
        self._paint_scores(canvas, scores)
        if rest.height >= 14:
            rest, moments = rest.split_horizontal(-6)
            self._paint_moments(canvas, moments.shrink((1, 0, 0, 0)))
        if rest.height >= 5:
            self._paint_race(canvas, rest)

    def _paint_banner(self, canvas: Canvas, area: Region) -> None:
        palette, match, names = canvas.palette, self._last.match, self._names
        canvas.fill(area, palette.felt)
        verdicts = [verdict(self._outcome, names, DEAL if match.deals > 1 else GAME)]
        if match.deals > 1 and not match.goes_on:
            verdicts.append(verdict(Outcome.best_of(match.totals(self._outcome)), names, MATCH))
        region = centred(area, min(96, area.width - 4), min(6, area.height))
        winner = self._outcome.winners[0]
        upright = is_upright(area.width)
        room = region._replace(width=9) if upright else region
        x = draw_portrait(canvas, room, animals_of(names)[winner]).right + 2
        trophy = largest(sprites("hall/trophy"), 12, 2 * region.height)
        if trophy and not (canvas.appearance.lines or upright):
            trophy.draw(canvas, x, 2 * region.y)
            x += trophy.width + 3
        ink = palette.lit if names.you in (None, *self._outcome.winners) else BOLD
        starter = names.say(_STARTS_DEAL if match.goes_on else _STARTS_REMATCH, 1)
        parts = [(" ".join(verdicts), ink), (self._presenter.ending(self._last.view, names), PLAIN)]
        lines = [
            (line, ink)
            for text, ink in [*parts, ("" if self._occasion else starter, palette.faint)]
            for line in wrap(text, region.right - x)
        ]
        top = region.y + max(0, region.height - len(lines)) // 2
        for y, (line, ink) in enumerate(lines[: area.bottom - top], start=top):
            canvas.text(x, y, line, ink)

    def _paint_remark_and_rating(self, canvas: Canvas, area: Region, *, tall: bool) -> Region:
        """Paints a rival's closing remark and the rating's change, and returns the region below."""
        said = (
            [(self._remark.text, voice_of(self._remark, self._names, canvas.palette) or PLAIN)]
            if self._remark
            else []
        )
        parts = [*said, (self._rating_news, BOLD)]
        lines = [(line, ink) for text, ink in parts for line in wrap(text, area.width - 2)]
        margin = 1 if tall and lines else 0
        for y, (line, ink) in enumerate(lines, start=area.y + margin):
            canvas.centre(area, y, line, ink)
        return area.shrink((len(lines) + 1 + margin, 0, 0, 0))

    def _paint_scores(self, canvas: Canvas, area: Region) -> None:
        match, scores = self._last.match, self._outcome.scores
        totals = match.totals(self._outcome)
        row_height = min(7, area.height // len(totals))
        for number, seat in enumerate(sorted(range(len(totals)), key=lambda seat: -totals[seat])):
            row = Region(
                area.x,
                area.y + row_height * number,
                area.width,
                max(2, row_height - 1),
            )
            animal = animals_of(self._names)[seat]
            portrait = draw_portrait(canvas, row.shrink((0, 0, 0, 3)), animal)
            x, y = portrait.right + 1, row.y + (portrait.height - 2) // 2
            canvas.text(row.x, y, f"{1 + sum(total > totals[seat] for total in totals)}.", BOLD)
            score = canvas.right(row, y, self._presenter.describe_score(scores[seat]), BOLD)
            name = clip(f"{_SIGNS[seat]} {self._names[seat]}", score.x - x - 1)
            canvas.text(x, y, name, bold(colour_of(animal, canvas.palette)))
            total = _("in the match: {total}", total=totals[seat]) if match.deals > 1 else ""
            parts = (self._presenter.score_parts(self._last.view, seat), total)
            lines = [line for part in parts for line in wrap(part, row.right - x)]
            for at, line in enumerate(lines if len(lines) < row_height else [total], start=y + 1):
                canvas.text(x, at, line, canvas.palette.faint)

    def _paint_race(self, canvas: Canvas, area: Region) -> None:
        """Paints each seat's score, turn by turn.

        Scores that count the cards left are negative, and are labelled without their sign.
        """
        canvas.text(area.x, area.y, _(self._presenter.race), bold(canvas.palette.muted))
        low, high = min(map(min, self._race)), max(0, *map(max, self._race))
        ticks = [(value, str(abs(value))) for value in (low, (low + high) // 2, high)]
        curves = [
            Curve(scores, colour_of(animal, canvas.palette), sign)
            for scores, animal, sign in zip(
                self._race, animals_of(self._names), _SIGNS, strict=False
            )
        ]
        draw_curves(canvas, area.shrink((1, 0, 0, 0)), curves, ticks)

    def _paint_moments(self, canvas: Canvas, area: Region) -> None:
        best = best_moments(self._story, len(self._race))[: min(_MOMENTS, area.height - 1)]
        canvas.text(area.x, area.y, _("Best moments") if best else "", bold(canvas.palette.muted))
        y = area.y + 1
        for line, number in sorted(best, key=lambda moment: moment[1]):
            lines = wrap(_("Round {number}: {moment}", number=number, moment=line.text), area.width)
            if y + len(lines) <= area.bottom:
                for text in lines:
                    y = canvas.text(area.x, y, text).y + 1


def _race(record: Record) -> list[Sequence[int]]:
    """Returns, for each seat, its score at the start of the game and after each turn."""
    state = record.opening()
    scores = [state.scores() for step in walk(state, record.actions) if step.begins_turn]
    return list(zip(*scores, state.scores(), strict=True))
