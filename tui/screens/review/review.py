"""The review of a game, in which the coach gives a verdict on each turn of one seat."""

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.widgets import Label, ProgressBar

from cardhall.ai.analysis.review import TurnReview, commonest_idea
from cardhall.engine import BadInput, Record
from cardhall.engine.core.messages import N_
from cardhall.engine.games import GAMES
from cardhall.tui.games import PRESENTERS
from cardhall.tui.screens import guest_routes
from cardhall.tui.screens.base import BaseScreen
from cardhall.tui.screens.review.board import ReviewBoard, has_room_for_table
from cardhall.tui.screens.reviewer import Reviewer
from cardhall.tui.text.language import _
from cardhall.tui.text.names import PlayerNames
from cardhall.tui.text.words import dotted
from cardhall.tui.widgets.frame import UPRIGHT_CLASS, TopBar, button, keys_button
from cardhall.tui.widgets.table_widget import TableWidget


class ReviewScreen(BaseScreen):
    DEFAULT_CLASSES = UPRIGHT_CLASS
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

    def __init__(
        self, record: Record, seat: int, names: PlayerNames, stand_ins: frozenset[int] = frozenset()
    ) -> None:
        """Reviews a seat. `stand_ins` are the steps that bots took in other players' places."""
        super().__init__()
        self._record, self._seat, self._names = record, seat, names
        self._stand_ins, self._reviewer = stand_ins, Reviewer(record, seat, stand_ins)
        reviewer = self._reviewer
        self.board = ReviewBoard(record.game, seat, names, reviewer.own_turns, reviewer.turns)
        self._has_chosen = False
        self._widget = TableWidget(self.board.paint)
        self._widget.can_focus = False  # the arrows choose a turn, and Enter is for the buttons

    @property
    def turn(self) -> TurnReview:
        return self.board.turns[self.board.chosen]

    @property
    def _has_better_line(self) -> bool:
        return bool(self.board.turns and self.turn.worst.better)

    def content(self) -> ComposeResult:
        game = self._record.game
        title = dotted(GAMES[game].title, _("review of deal {number}", number=self._record.seed))
        strategy = [button(_("Strategy"), "strategy", "g")] if PRESENTERS[game].school else []
        player, back = button(_("Player"), "player", "p"), button(_("Back"), "back", "b")
        yield TopBar(title, *strategy, player, keys_button(), back)
        yield self._widget
        with Horizontal(id="progress"):
            turns = self._reviewer.all_turns
            yield ProgressBar(total=turns, show_eta=False, show_percentage=False)
            yield Label(_("The coach is looking…"), id="status")
        with Horizontal(classes="buttons"):
            yield button(_("Try it again"), "retry", "t", primary=True)
            yield button(_("Position"), "position", "s")
            yield button(_("Chart"), "chart", "s")
            yield button(_("Play it out"), "play_out", "o")
            yield button(_("Next mistake"), "next", "n")

    def on_mount(self) -> None:
        self._choose(0)
        self._run_review()

    def on_resize(self) -> None:
        self._show_buttons()
        self._widget.repaint()

    def action_step(self, by: int) -> None:
        self._has_chosen = True
        self._choose(max(0, min(self.board.chosen + by, len(self.board.turns) - 1)))

    def action_next(self) -> None:
        turns, chosen = self.board.turns, self.board.chosen
        mistakes = [turns.index(turn) for turn in self.board.mistakes]
        following = [index for index in mistakes if index > chosen] or mistakes or [chosen]
        self.action_step(following[0] - chosen)

    def action_player(self) -> None:
        if self.is_active:
            seat = (self._seat + 1) % len(self._record.players)
            self.app.switch_screen(ReviewScreen(self._record, seat, self._names, self._stand_ins))

    def action_retry(self) -> None:
        if self.is_active and self._has_better_line:
            self.app.push_screen(guest_routes.retry(self._record, self.turn, self._names))

    def action_position(self) -> None:
        self.board.shows_position = not self.board.shows_position
        self.action_step(0)

    action_chart = action_position

    def action_play_out(self) -> None:
        if self.is_active and self._has_better_line:
            moment, better = self.turn.worst.moment, self.turn.worst.better
            self.app.push_screen(guest_routes.play_out(moment.view, moment.played, better))

    def action_strategy(self) -> None:
        """Opens the page of the chosen turn's idea, or else of the commonest one."""
        reason = self.turn.worst.reason if self.board.turns else None
        idea = reason.idea if reason else (commonest_idea(self.board.mistakes) or ("", 0))[0]
        if self.is_active:
            self.app.push_screen(guest_routes.strategy(self._record.game, idea))

    @on(TableWidget.Picked)
    def _picked(self, event: TableWidget.Picked) -> None:
        self.action_step(event.spot.at[0] - self.board.chosen)
        if event.again and self.query_one("#position").display:
            self.action_position()

    @work(group="review")
    async def _run_review(self) -> None:
        def progressed() -> None:
            self.query_one(ProgressBar).advance()
            self._choose_worst()

        try:
            is_own = self._names.you == self._seat
            await self._reviewer.run(self.context, is_own=is_own, progressed=progressed)
        except BadInput as error:
            self.show_error(error)
            self.query_one("#status", Label).update(_("Stopped"))
        else:
            self.query_one("#progress").display = False
        self.board.account = self._reviewer.account
        self._choose_worst()

    def _choose_worst(self) -> None:
        """Selects the costliest turn so far, unless the player has selected one."""
        turns = self.board.turns
        worst = max(range(len(turns)), key=lambda index: turns[index].loss, default=0)
        self._choose(self.board.chosen if self._has_chosen else worst)

    def _choose(self, index: int) -> None:
        self.board.chosen = index
        self._show_buttons()
        usable = [
            each for each in self.query(".buttons Button") if each.display and not each.disabled
        ]
        if usable and self.focused is not self.query_one("#next"):
            usable[0].focus()
        self._widget.repaint()

    def _show_buttons(self) -> None:
        board = self.board
        can_switch = bool(board.turns and PRESENTERS[board.game].school)
        board.is_large = has_room_for_table(self.app.size)
        can_switch &= not board.is_large
        self.query("#retry, #play_out").set(disabled=not self._has_better_line)
        self.query("#position").set(display=can_switch and not board.shows_position)
        self.query("#chart").set(display=can_switch and board.shows_position)
        self.query("#next").set(disabled=not board.mistakes)
