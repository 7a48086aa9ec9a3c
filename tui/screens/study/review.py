"""The review of a game: one seat's winning chances, and its costliest turns."""

from rich.text import Text
from textual import on, work
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Label, OptionList, ProgressBar
from textual.widgets.option_list import Option

from cardhall.ai.analysis import review
from cardhall.ai.analysis.review import MoveReview
from cardhall.ai.hosting.failure import BotFailed
from cardhall.ai.hosting.thinker import Thinker
from cardhall.engine import BadInput, Record
from cardhall.engine.core.messages import N_
from cardhall.engine.games import GAMES
from cardhall.tui.games import PRESENTERS
from cardhall.tui.preferences import coach_for
from cardhall.tui.screens.base import BaseScreen
from cardhall.tui.text.failures import tell_failure
from cardhall.tui.text.language import _
from cardhall.tui.text.names import PlayerNames, Sentence
from cardhall.tui.text.words import dotted
from cardhall.tui.widgets.frame import TopBar, button, keys_button
from cardhall.tui.widgets.lists import Listing
from cardhall.tui.widgets.plot import Plot

_TASK_SECONDS = 600
_CHANCES = Sentence(
    N_("Your winning chances by turn, give or take 10%"),
    N_("{name}'s winning chances by turn, give or take 10%"),
)


class ReviewScreen(BaseScreen):
    KEYS = {
        N_("Arrows"): N_("Choose a turn"),
        N_("Enter"): N_("See it on the table"),
        N_("Esc"): N_("Back"),
    }
    AUTO_FOCUS = "OptionList"

    def __init__(self, record: Record, seat: int, names: PlayerNames) -> None:
        super().__init__()
        self._record, self._seat, self._names = record, seat, names
        self._moments = review.moments(record, seat)
        self._chances: dict[int, float] = {}
        self.mistakes: list[MoveReview] = []

    def content(self) -> ComposeResult:
        title = dotted(
            GAMES[self._record.game].title, _("review of deal {number}", number=self._record.seed)
        )
        yield TopBar(title, keys_button())
        with Horizontal(id="progress"):
            steps = len(self._moments) + review.SUSPECTS
            yield ProgressBar(total=steps, show_eta=False, show_percentage=False)
            yield Label(id="status")
        yield Plot()
        mistakes = Listing(classes="list")
        mistakes.border_title = _("The turns that cost most")
        yield mistakes
        with Horizontal(classes="buttons"):
            yield button(_("Back"), "back", "b")

    def on_mount(self) -> None:
        self._coach = Thinker(_TASK_SECONDS)
        self._plot()
        self._go_over()

    def on_unmount(self) -> None:
        self._coach.close()

    @work(group="review")
    async def _go_over(self) -> None:
        bar, status = self.query_one(ProgressBar), self.query_one("#status", Label)
        name, reviews = self.context.preferences.coach, []
        try:
            coach = coach_for(self._record.game, self.context.config, self.context.preferences)
            for moment in self._moments:
                status.update(
                    _("Turn {turn} of {turns}", turn=moment.turn, turns=self._moments[-1].turn)
                )
                reviews.append(await self._coach.run(review.review_move, coach, moment))
                if moment.opens_turn and reviews[-1].chances is not None:
                    self._chances[moment.turn] = reviews[-1].chances
                bar.advance()
                self._plot()
            for suspect in review.suspects(reviews):
                status.update(_("A closer look at turn {turn}", turn=suspect.moment.turn))
                if (checked := await self._coach.run(review.confirm, suspect)).is_mistake:
                    self.mistakes.append(checked)
                bar.advance()
        except BadInput as error:
            status.update(_("Stopped"))
            self.complain(error)
            return
        except BotFailed as error:
            status.update(_("Stopped"))
            self.complain(
                _(
                    "The coach, {name}, failed ({why}).",
                    name=name,
                    why=tell_failure(error.kind, str(error)),
                )
            )
            return
        bar.update(progress=bar.total or 0)
        status.update(_("Done"))
        self.mistakes.sort(key=lambda each: -each.cost)
        nothing = Option(_("No turn cost more than luck in the sampling explains."), disabled=True)
        self.query_one(OptionList).add_options([*map(self._option, self.mistakes)] or [nothing])
        self.query_one(OptionList).action_first()
        self._plot()

    def _plot(self) -> None:
        self.query_one(Plot).show_shares(
            self._names.say(_CHANCES, self._seat),
            self._chances,
            last=max((each.turn for each in self._moments), default=1),
            par=1 / len(self._record.players),
            marked=[each.moment.turn for each in self.mistakes],
        )

    def _option(self, mistake: MoveReview) -> Option:
        phrase = PRESENTERS[self._record.game].phrase
        better = ", ".join(phrase(action, self._names) for action in mistake.better)
        cost = f"{100 * mistake.cost:.0f} ± {200 * mistake.error:.0f}"
        heading = _(
            "Turn {turn} cost {cost} points of winning chance", turn=mistake.moment.turn, cost=cost
        )
        return Option(
            Text.assemble(
                (heading, "bold"), "\n  ", _("Better: {steps}.", steps=better), no_wrap=True
            )
        )

    @on(OptionList.OptionSelected)
    def _open(self, event: OptionList.OptionSelected) -> None:
        mistake = self.mistakes[event.option_index]
        self.app.push_screen(self.context.routes.better_line(self._record, mistake, self._names))
