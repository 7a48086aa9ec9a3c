"""The review of a game: one seat's winning chances, and its costliest turns."""

import asyncio
from dataclasses import replace
from functools import partial

from rich.text import Text
from textual import on, work
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Label, OptionList, ProgressBar
from textual.widgets.option_list import Option

from cardhall.ai import review
from cardhall.ai.review import Appraisal
from cardhall.engine import Record
from cardhall.engine.games import GAMES
from cardhall.tui.controls import Choice
from cardhall.tui.games import LOOKS
from cardhall.tui.opponents import BotFailed, Opponents
from cardhall.tui.playback import Playback
from cardhall.tui.screens.base import HallScreen
from cardhall.tui.screens.table import TableScreen
from cardhall.tui.widgets.frame import TopBar, button
from cardhall.tui.widgets.plot import Plot
from cardhall.tui.words import Cast, Line

_TASK_SECONDS = 600


class ReviewScreen(HallScreen):
    KEYS = {"Arrows": "Choose a turn", "Enter": "See it on the table", "Esc": "Back"}
    AUTO_FOCUS = "OptionList"

    def __init__(self, record: Record, seat: int, cast: Cast) -> None:
        super().__init__()
        self._record, self._seat, self._cast = record, seat, cast
        self._moments = review.moments(record, seat)
        self._chances: dict[int, float] = {}
        self.mistakes: list[Appraisal] = []

    def content(self) -> ComposeResult:
        title = f"{GAMES[self._record.game].title} · review of deal {self._record.seed}"
        yield TopBar(title, button("Keys ?", "help", "?"))
        with Horizontal(id="progress"):
            steps = len(self._moments) + review.SUSPECTS
            yield ProgressBar(total=steps, show_eta=False, show_percentage=False)
            yield Label(id="status")
        yield Plot()
        mistakes = OptionList(classes="list")
        mistakes.border_title = "The turns that cost most"
        yield mistakes
        with Horizontal(classes="buttons"):
            yield button("Back", "back")

    def on_mount(self) -> None:
        self._coach = Opponents(_TASK_SECONDS)
        self._plot()
        self._go_over()

    async def on_unmount(self) -> None:
        await asyncio.to_thread(self._coach.close)

    @work(group="review")
    async def _go_over(self) -> None:
        bar, status = self.query_one(ProgressBar), self.query_one("#status", Label)
        coach, appraisals = self.hall.config.bot(self.hall.settings.coach), []
        try:
            for moment in self._moments:
                status.update(f"Turn {moment.turn} of {self._moments[-1].turn}")
                appraisals.append(await self._coach.run(review.appraise, coach, moment))
                if moment.opens_turn and appraisals[-1].chances is not None:
                    self._chances[moment.turn] = appraisals[-1].chances
                bar.advance()
                self._plot()
            for suspect in review.suspects(appraisals):
                status.update(f"A closer look at turn {suspect.moment.turn}")
                if (checked := await self._coach.run(review.confirm, suspect)).is_mistake:
                    self.mistakes.append(checked)
                bar.advance()
        except BotFailed as error:
            status.update("Stopped")
            self.complain(f"The coach, {coach.name}, failed ({error}).")
            return
        bar.update(progress=bar.total or 0)
        status.update("Done")
        self.mistakes.sort(key=lambda each: -each.cost)
        nothing = Option("No turn cost more than luck in the sampling explains.", disabled=True)
        self.query_one(OptionList).add_options([*map(self._option, self.mistakes)] or [nothing])
        self.query_one(OptionList).action_first()
        self._plot()

    def _plot(self) -> None:
        self.query_one(Plot).show_shares(
            f"{self._cast.whose(self._seat, first=True)} winning chances by turn, give or take 10%",
            self._chances,
            last=max((each.turn for each in self._moments), default=1),
            par=1 / len(self._record.players),
            marked=[each.moment.turn for each in self.mistakes],
        )

    def _option(self, mistake: Appraisal) -> Option:
        phrase = LOOKS[self._record.game].phrase
        better = ", ".join(phrase(action, self._cast) for action in mistake.better)
        cost = f"{100 * mistake.cost:.0f} ± {200 * mistake.error:.0f}"
        heading = f"Turn {mistake.moment.turn} cost {cost} points of winning chance"
        return Option(Text.assemble((heading, "bold"), f"\n  Better: {better}.", no_wrap=True))

    @on(OptionList.OptionSelected)
    def _open(self, event: OptionList.OptionSelected) -> None:
        mistake = self.mistakes[event.option_index]
        self.app.push_screen(BetterLineScreen(self._record, mistake, self._cast))


class BetterLineScreen(TableScreen):
    """Steps through what would have been better, or what was played."""

    def __init__(self, record: Record, mistake: Appraisal, cast: Cast) -> None:
        moment = self._moment = mistake.moment
        game = Playback(replace(record, actions=record.actions[: moment.step]))
        game.go_to(moment.step)
        super().__init__(game, moment.view.seat, cast)
        self._better = self._line = mistake.better
        self._done = 0

    def on_mount(self) -> None:
        self._go_to(0)

    @property
    def playable(self) -> bool:
        return False

    def subject(self) -> str:
        return f"turn {self._moment.turn}"

    def prompt(self) -> str:
        step = self.look.phrase(self._line[self._done], self.cast)
        return f"Step {self._done + 1} of {len(self._line)}: {step}."

    def choices(self) -> list[Choice]:
        other = "What was played" if self._line is self._better else "What was better"
        back = Choice("b", "Back", partial(self._go_to, self._done - 1))
        # The last step is shown, not taken: what it would have revealed was not known then.
        onward = Choice("n", "Next step", partial(self._go_to, self._done + 1), primary=True)
        return [back, onward, Choice("w", other, self._switch)]

    def _switch(self) -> None:
        self._line = self._moment.played if self._line is self._better else self._better
        self._go_to(0)

    def _go_to(self, done: int) -> None:
        self._done = done % len(self._line)
        self.game.go_to(self._moment.step)
        for action in self._line[: self._done]:
            self.game.take(action)
        self.show(active=True)
        self.star = self.controls.prepare(self._line[self._done])
        which = "Better" if self._line is self._better else "Played"
        self.news = Line(f"{which}. {self.look.gain(self._moment.view, self._line)}")
