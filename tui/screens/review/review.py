"""The review of a game, in which the coach gives a verdict on each turn of one seat."""

from collections.abc import Iterator, Sequence
from contextlib import closing

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.widgets import Label, ProgressBar

from cardhall.ai.analysis.judge import Verdict
from cardhall.ai.analysis.review import Account, TurnReview, account, review_turn
from cardhall.ai.analysis.turns import turns_of
from cardhall.engine import Action, BadInput, Record
from cardhall.engine.core.messages import N_
from cardhall.engine.games import GAMES
from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.colours import BOLD, PLAIN, Ink, bold
from cardhall.tui.drawing.geometry import centred, wrap
from cardhall.tui.games import PRESENTERS
from cardhall.tui.screens import guest_routes
from cardhall.tui.screens.base import BaseScreen
from cardhall.tui.screens.coach import Coach
from cardhall.tui.screens.review.report_card import MARKS, ink_of, paint_report_card
from cardhall.tui.screens.review.turn_chart import paint_turn_chart
from cardhall.tui.text.language import _, ngettext
from cardhall.tui.text.names import PlayerNames, Sentence
from cardhall.tui.text.words import dotted
from cardhall.tui.widgets.frame import TopBar, button, keys_button
from cardhall.tui.widgets.table_widget import TableWidget

_TASK_SECONDS = 600
_CHANCES = Sentence(
    N_("Your winning chances after each turn. Click one."),
    N_("{name}'s winning chances after each turn. Click one."),
)


class ReviewScreen(BaseScreen):
    AUTO_FOCUS = ""
    BINDINGS = [
        Binding("left", "step(-1)", priority=True),
        Binding("right", "step(1)", priority=True),
    ]
    KEYS = {
        N_("Left, right"): N_("Choose a turn"),
        N_("A letter"): N_("Press the button that shows it"),
        N_("Esc"): N_("Back"),
    }

    def __init__(self, record: Record, seat: int, names: PlayerNames) -> None:
        super().__init__()
        self._record, self._seat, self._names = record, seat, names
        played = turns_of(record)
        self._own = [turn for turn in played if turn.seat == seat]
        self._others = [turn for turn in played if turn.seat != seat]
        self.turns: list[TurnReview] = []
        """The reviewed seat's turns that the coach has judged so far."""
        self.chosen = 0
        """The index of the selected turn."""
        self._has_chosen = False
        self._account: Account | None = None
        self._board = TableWidget(self._paint)
        self._board.can_focus = False  # the arrows choose a turn, and Enter is for the buttons

    def content(self) -> ComposeResult:
        title = dotted(
            GAMES[self._record.game].title, _("review of deal {number}", number=self._record.seed)
        )
        yield TopBar(title, keys_button())
        yield self._board
        with Horizontal(id="progress"):
            turns = len(self._own) + len(self._others)
            yield ProgressBar(total=turns, show_eta=False, show_percentage=False)
            yield Label(_("The coach is looking…"), id="status")
        with Horizontal(classes="buttons"):
            yield button(_("Try it again"), "retry", "t", primary=True)
            yield button(_("Show on the table"), "show", "s")
            yield button(_("Next mistake"), "next", "n")
            yield button(_("Player"), "player", "p")
            yield button(_("Back"), "back", "b")

    def on_mount(self) -> None:
        self._choose(0)
        self._run_review()

    def action_step(self, by: int) -> None:
        self._has_chosen = True
        self._choose(max(0, min(self.chosen + by, len(self.turns) - 1)))

    def action_next(self) -> None:
        mistakes = self._mistakes()
        following = next((index for index in mistakes if index > self.chosen), mistakes[0])
        self.action_step(following - self.chosen)

    def action_player(self) -> None:
        if self.is_active:
            seat = (self._seat + 1) % len(self._record.players)
            self.app.switch_screen(ReviewScreen(self._record, seat, self._names))

    def action_retry(self) -> None:
        if self.is_active:
            turn = self.turns[self.chosen]
            self.app.push_screen(guest_routes.retry(self._record, turn, self._names))

    def action_show(self) -> None:
        if self.is_active:
            turn = self.turns[self.chosen]
            self.app.push_screen(guest_routes.better_line(self._record, turn, self._names))

    @on(TableWidget.Picked)
    def _picked(self, event: TableWidget.Picked) -> None:
        self.action_step(event.spot.at[0] - self.chosen)
        if event.again:
            self.action_show()

    @work(group="review")
    async def _run_review(self) -> None:
        try:
            with closing(Coach(self.context, self._record.game, _TASK_SECONDS)) as coach:
                await self._judge_turns(coach)
        except BadInput as error:
            self.show_error(error)
        else:
            self.query_one("#progress").display = False
        self.query_one("#status", Label).update(_("Stopped"))

    async def _judge_turns(self, coach: Coach) -> None:
        """Lets the coach judge every turn, starting with those of the reviewed seat.

        The other seats' turns are needed only to tell luck from skill.
        """
        record, bar = self._record, self.query_one(ProgressBar)
        for turn in self._own:
            self.turns.append(await coach.run(review_turn, turn))
            worst = max(range(len(self.turns)), key=lambda index: self.turns[index].loss)
            self._choose(self.chosen if self._has_chosen else worst)
            bar.advance()
        if record.outcome and not record.fault:
            every = list(self.turns)
            for turn in self._others:
                every.append(await coach.run(review_turn, turn, False))
                bar.advance()
            self._account = account(every, self._seat, record.outcome)
            self._board.repaint()

    def _mistakes(self) -> list[int]:
        return [index for index, turn in enumerate(self.turns) if turn.verdict >= Verdict.MISTAKE]

    def _choose(self, index: int) -> None:
        self.chosen = index
        can_do = {
            "#retry": self.turns and self.turns[index].worst.better,
            "#show": self.turns,
            "#next": self._mistakes(),
        }
        for selector, possible in can_do.items():
            self.query_one(selector).disabled = not possible
        if self.focused is not self.query_one("#next"):
            enabled = (selector for selector, possible in can_do.items() if possible)
            self.query_one(next(enabled, "#back")).focus()
        self._board.repaint()

    def _paint(self, canvas: Canvas) -> None:
        tall = canvas.area.height >= 32
        head, rest = canvas.area.split_horizontal(10 if tall else 6)
        paint_report_card(canvas, head, self.turns, self._account, self._names)
        rest = centred(rest, min(150, rest.width - 2), rest.height).shrink(
            (1 if tall else 0, 0, 0, 0)
        )
        lines = [
            (line, ink) for text, ink in self._notes(canvas) for line in wrap(text, rest.width)
        ]
        chart, notes = rest.split_horizontal(-max(6 if tall else 5, len(lines)))
        heading = self._names.say(_CHANCES, self._seat)
        canvas.text(chart.x, chart.y, heading, bold(canvas.palette.muted))
        chart = chart.shrink((1, 0, 0, 0))
        paint_turn_chart(canvas, chart, self.turns, len(self._own), self.chosen)
        for y, (line, ink) in enumerate(lines, start=notes.y):
            canvas.text(notes.x, y, line, ink)

    def _notes(self, canvas: Canvas) -> Iterator[tuple[str, Ink]]:
        """Yields the selected turn's verdict, what was played, and what would have been better."""
        if not self.turns:
            yield "" if self._own else _("There is no turn to review."), BOLD
            return
        turn = self.turns[self.chosen]
        worst = turn.worst
        heading = dotted(
            _("Turn {turn}", turn=turn.number), _(MARKS[turn.verdict].name), _tell_cost(turn)
        )
        yield heading, ink_of(turn.verdict, canvas.palette)._replace(bold=True)
        moves = [worst] if worst.better else turn.moves
        played = [action for move in moves for action in move.moment.played]
        yield _("Played: {steps}.", steps=self._in_words(played)), PLAIN
        if worst.better:
            gain = PRESENTERS[self._record.game].gain(worst.moment.view, worst.better)
            better = _("Better: {steps}.", steps=self._in_words(worst.better))
            yield f"{better} {gain}", canvas.palette.lit

    def _in_words(self, line: Sequence[Action]) -> str:
        phrase = PRESENTERS[self._record.game].phrase
        return ", ".join(phrase(action, self._names) for action in line)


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
