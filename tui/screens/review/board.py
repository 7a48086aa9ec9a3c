"""Paints a review: its summary, the chart of its turns, and the chosen turn with its position."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from textual.geometry import Region, Size

from cardhall.ai.analysis.judge import Verdict
from cardhall.ai.analysis.reasons import plan_of, required_school
from cardhall.ai.analysis.review import Account, TurnReview, commonest_idea
from cardhall.engine.core.messages import N_
from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.colours import BOLD, PLAIN, Ink, bold
from cardhall.tui.drawing.geometry import centred, wrap
from cardhall.tui.drawing.window import is_upright
from cardhall.tui.games import PRESENTERS
from cardhall.tui.screens.review.report_card import ink_of, paint_report_card
from cardhall.tui.screens.review.turn_chart import paint_turn_chart
from cardhall.tui.table.diagram import DiagramRow, height_of_diagrams, paint_diagrams
from cardhall.tui.text.language import _, ngettext, plural
from cardhall.tui.text.marks import MARKS
from cardhall.tui.text.names import PlayerNames, Sentence
from cardhall.tui.text.words import dotted

_TABLE = Size(80, 19)
"""The size of the smallest whole table."""
_LARGE_WINDOW = Size(130, 44)
_CHANCES = Sentence(
    N_("Your winning chances after each turn. Click one."),
    N_("{name}'s winning chances after each turn. Click one."),
)
_NO_MISTAKES = Sentence(N_("You made no mistake."), N_("{name} made no mistake."))
_MISTAKES = Sentence(
    plural("You made {count} mistake.", "You made {count} mistakes."),
    plural("{name} made {count} mistake.", "{name} made {count} mistakes."),
)


def has_room_for_table(window: Size) -> bool:
    return window.width >= _LARGE_WINDOW.width and window.height >= _LARGE_WINDOW.height


@dataclass
class ReviewBoard:
    """What the review of one seat shows."""

    game: str
    seat: int
    names: PlayerNames
    count: int
    """The number of turns that there are to review."""
    turns: list[TurnReview] = field(default_factory=list)
    """The turns that the coach has judged so far."""
    account: Account | None = None
    chosen: int = 0
    """The index of the selected turn."""
    shows_position: bool = False
    """Whether a small window shows the selected turn's position in place of the chart."""
    is_large: bool = False
    """Whether the window has room for both, and for the whole table."""

    @property
    def mistakes(self) -> list[TurnReview]:
        return [turn for turn in self.turns if turn.verdict >= Verdict.MISTAKE]

    def paint(self, canvas: Canvas) -> None:
        area = canvas.area
        has_position = bool(self.turns and PRESENTERS[self.game].school)
        if has_position and self.shows_position and not self.is_large:
            area = centred(area, min(110, area.width - 2), area.height)
            self._paint_diagrams(canvas, self._paint_notes(canvas, area), at_top=True)
            return
        area = self._paint_head(canvas, area)
        area = centred(area, min(170, area.width - 2), area.height)
        if has_position and self.is_large:
            area, position = area.split_vertical(-_TABLE.width)
            self._paint_table(canvas, self._paint_diagrams(canvas, position, at_top=False))
            area = area.shrink((0, 2, 0, 0))
        chart = self._paint_notes(canvas, area)
        heading = wrap(self.names.say(_CHANCES, self.seat), chart.width)
        for y, line in enumerate(heading, start=chart.y):
            canvas.text(chart.x, y, line, bold(canvas.palette.muted))
        chart = chart.shrink((len(heading), 0, 0, 0))
        if chart.height > 2:
            paint_turn_chart(canvas, chart, self.turns, self.count, self.chosen)

    def _paint_head(self, canvas: Canvas, area: Region) -> Region:
        """Paints the summary and the report card, and returns the region below them."""
        summary, is_tall = wrap(self._summary(), area.width - 2), area.height >= 32
        card_height = 8 if is_upright(area.width) else 7 if is_tall else 4
        head, rest = area.split_horizontal(max(1, len(summary)) + card_height)
        canvas.fill(head, canvas.palette.felt)
        for y, line in enumerate(summary, start=head.y):
            canvas.centre(head, y, line, canvas.palette.lit)
        card = head.split_horizontal(max(1, len(summary)))[1]
        paint_report_card(canvas, card, self.turns, self.account, self.names)
        return rest

    def _summary(self) -> str:
        if not self.turns or len(self.turns) < self.count:
            return ""
        if not (mistakes := self.mistakes):
            return self.names.say(_NO_MISTAKES, self.seat)
        told = self.names.say(_MISTAKES, self.seat, count=len(mistakes))
        if not (commonest := commonest_idea(mistakes)):
            return told
        idea = _(required_school(self.game).idea(commonest[0]).label)
        breaks = ngettext(
            '{count} went against the idea "{idea}".',
            '{count} went against the idea "{idea}".',
            commonest[1],
            idea=idea,
        )
        return f"{told} {breaks}"

    def _paint_notes(self, canvas: Canvas, area: Region) -> Region:
        """Paints the words on the selected turn at the bottom, and returns the region above."""
        lines = [
            (line, ink) for text, ink in self._notes(canvas) for line in wrap(text, area.width)
        ]
        # Keeping a few lines free lets the chart stay as it is from one turn to the next.
        usual = area.height // 2 if self.is_large else min(8, area.height - 7)
        above, notes = area.split_horizontal(-min(area.height, max(usual, len(lines))))
        for y, (line, ink) in enumerate(lines, start=notes.y):
            canvas.text(notes.x, y, line, ink)
        return above

    def _notes(self, canvas: Canvas) -> Iterator[tuple[str, Ink]]:
        """Yields the selected turn's verdict, what was played, what was better, and why."""
        if not self.turns:
            yield "" if self.count else _("There is no turn to review."), BOLD
            return
        turn, presenter, names = self.turns[self.chosen], PRESENTERS[self.game], self.names
        worst, view = turn.worst, turn.worst.moment.view
        verdict = _(MARKS[turn.verdict].name)
        heading = dotted(_("Turn {turn}", turn=turn.number), verdict, _tell_cost(turn))
        yield heading, ink_of(turn.verdict, canvas.palette)._replace(bold=True)
        moments = [move.moment for move in ([worst] if worst.better else turn.moves)]
        played = (presenter.tell_line(moment.view, moment.played, names) for moment in moments)
        yield _("Played: {steps}.", steps=", ".join(played)), PLAIN
        if worst.better:
            lines = worst.moment.played, worst.better
            yield presenter.tell_reason(view, lines, worst.reason, names), BOLD
            better = presenter.tell_line(view, worst.better, names)
            yield _("Better: {steps}.", steps=better), canvas.palette.lit

    def _diagrams(self) -> Sequence[tuple[str, Sequence[DiagramRow]]]:
        worst, words = self.turns[self.chosen].worst, PRESENTERS[self.game].school
        assert words
        lines = [(_("What was played"), worst.moment.played), (_("What was better"), worst.better)]
        return [
            (title, words.diagram(plan_of(worst.moment.view, line), self.names))
            for title, line in lines
            if line
        ]

    def _paint_diagrams(self, canvas: Canvas, area: Region, *, at_top: bool) -> Region:
        """Paints the position after each line, and returns the region above the diagrams."""
        diagrams = self._diagrams()
        height = height_of_diagrams(diagrams, area.width)
        top = area.y + max(0, area.height - height) // 2 if at_top else area.bottom - height
        paint_diagrams(canvas, Region(area.x, top, area.width, height), diagrams)
        return Region(area.x, area.y, area.width, top - area.y)

    def _paint_table(self, canvas: Canvas, area: Region) -> None:
        """Paints the table as the player saw it before the selected decision, if there is room."""
        view, presenter = self.turns[self.chosen].worst.moment.view, PRESENTERS[self.game]
        if area.height < _TABLE.height:
            return
        hands = {view.to_move: view.hand}
        controls = presenter.controls(view, self.names, hands, view.to_move, active=False)
        # On a canvas of its own, the table's cards cannot be clicked.
        table = Canvas(*canvas.area.size, canvas.appearance)
        presenter.paint(table, area, controls)
        canvas.paste(table, area)


def _tell_cost(turn: TurnReview) -> str:
    """Says how much winning chance a turn cost, or returns "" if it cost none.

    The verdict depends on what the turn would have cost in an even game. That figure is added if
    the real cost would suggest another verdict.
    """
    points = round(100 * turn.cost)
    if not points or turn.verdict is Verdict.BEST:
        return ""
    if Verdict.of(turn.cost) is turn.verdict or round(100 * turn.loss) == points:
        return ngettext(
            "It cost {count} point of winning chance",
            "It cost {count} points of winning chance",
            points,
        )
    return ngettext(
        "It cost {count} point of winning chance, like {even} in an even game",
        "It cost {count} points of winning chance, like {even} in an even game",
        points,
        even=round(100 * turn.loss),
    )
