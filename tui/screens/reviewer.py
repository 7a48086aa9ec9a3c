"""Gets the review of one seat's game: the one that was kept, or else a new one from the coach."""

from collections.abc import Callable
from contextlib import closing, suppress

from cardhall.ai.analysis.review import Account, TurnReview, account, review_turn
from cardhall.ai.analysis.turns import own_turns
from cardhall.engine import BadInput, Record
from cardhall.tournaments.storage import background
from cardhall.tui.saves.reviews import StoredReview, name_of
from cardhall.tui.saves.saved_game import stand_in_steps
from cardhall.tui.screens.coach import Coach
from cardhall.tui.screens.context import Context

_TASK_SECONDS = 600


class Reviewer:
    """The review of one seat, which fills up while `run` is awaited."""

    def __init__(self, record: Record, seat: int, stand_ins: frozenset[int] = frozenset()) -> None:
        """`stand_ins` are the steps that bots took for others, unless the record names them."""
        self._record, self._seat = record, seat
        played = own_turns(record, stand_ins | stand_in_steps(record))
        self._own = [turn for turn in played if turn.seat == seat]
        self._others = [turn for turn in played if turn.seat != seat]
        self.own_turns, self.all_turns = len(self._own), len(played)
        self.turns: list[TurnReview] = []
        self.account: Account | None = None

    async def run(self, context: Context, *, is_own: bool, progressed: Callable[[], None]) -> None:
        """Fills in the review, and keeps it. Raises BadInput if the coach or the disk fails.

        `is_own` says that the seat is the reader's. `progressed` is called after each judged turn.
        """
        folder, coach_name = context.reviews_folder, context.preferences.coach
        file = folder / f"{name_of(self._record, self._seat)}.json" if folder else None
        with suppress(BadInput):
            stored = await background.run(StoredReview.load, file) if file else None
            if stored and stored.coach == coach_name and (stored.is_own or not is_own):
                self.turns[:], self.account = stored.reviews()
                return
        with closing(Coach(context, self._record.game, _TASK_SECONDS)) as coach:
            await self._judge(coach, progressed)
        if file:
            keys = {"seat": self._seat, "is_own": is_own, "coach": coach_name}
            stored = StoredReview.of(self._record, self.turns, self.account, **keys)
            await background.run(stored.save, file)

    async def _judge(self, coach: Coach, progressed: Callable[[], None]) -> None:
        """Judges the seat's turns, and then the others', which only tell luck from skill."""
        for turn in self._own:
            self.turns.append(await coach.run(review_turn, turn))
            progressed()
        if self._record.outcome and not self._record.fault:
            every = list(self.turns)
            for turn in self._others:
                every.append(await coach.run(review_turn, turn, False))
                progressed()
            self.account = account(every, self._seat, self._record.outcome)
