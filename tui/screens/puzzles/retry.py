"""The table at which a mistake from a review is tried again, with the coach as the judge."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from cardhall.ai.analysis.judge import MoveReview, Verdict, judge
from cardhall.engine import Action, BadInput, Record
from cardhall.tui.screens.coach import Coach
from cardhall.tui.screens.puzzles.exercise import Ending, ExerciseScreen, Series
from cardhall.tui.text.language import _, tell
from cardhall.tui.text.names import PlayerNames


class RetryScreen(ExerciseScreen):
    def __init__(
        self,
        record: Record,
        number: int,
        mistake: MoveReview,
        names: PlayerNames,
        series: Series | None = None,
    ) -> None:
        """Sets up a mistake that was made in the turn with this `number`."""
        moment = mistake.moment
        super().__init__(record, moment.step, names.seen_from(moment.view.to_move), series)
        self._number, self._mistake = number, mistake

    @cached_property
    def _coach(self) -> Coach:
        return Coach(self.context, self.view.game)

    def on_mount(self) -> None:
        self._coach.warm_up()

    def on_unmount(self) -> None:
        self._coach.close()

    def subject(self) -> str:
        return _("turn {turn}", turn=self._number)

    def assignment(self) -> str:
        return _("Find something better than in the game.")

    def solution(self) -> Sequence[Action]:
        return self._mistake.better

    async def assess(self) -> Ending | None:
        if not self.attempt.is_over:
            return None
        if self.attempt.line == self._mistake.better:
            return Ending(True, _("That is the coach's own line."))
        if self.attempt.line == self._mistake.moment.played:
            return Ending(False, _("That is what was played in the game."))
        moment = replace(self._mistake.moment, played=self.attempt.line)
        try:
            review = await self._coach.run(judge, moment)
        except BadInput as error:
            return Ending(False, tell(error))
        if review.verdict is Verdict.BEST:
            return Ending(True, _("That is as good as the coach's line."))
        if review.verdict is Verdict.FINE and review.loss < self._mistake.loss / 2:
            return Ending(True, _("That is much better, and close to the coach's line."))
        return Ending(False, self.tell_miss(review))
