"""Retires a bot that keeps running out of time, so that it does not cost the limit in every game.

Games end in any order when several workers play them. So "in a row" means in the order of the
schedule, and a finished game is held back while earlier games could still retire one of its bots.
The results are thus the same for any number of workers.
"""

from collections import defaultdict, deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import takewhile

from cardhall.engine.records import RETIRED, Fault, ends_game
from cardhall.tournaments.scheduling.pairings import Pairing

TIME_OUTS_IN_A_ROW = 3


@dataclass(eq=False)
class Slot:
    """One game's place in the schedule."""

    entrants: Pairing
    """The entrant in each seat."""
    faults: Sequence[Fault] | None = None
    """The game's forfeits, or None until its result is final."""

    def streak_after(self, entrant: int, streak: int) -> int:
        """Returns an entrant's time-outs in a row after this game, or the most if it is open."""
        if self.faults is None:
            return streak + 1
        kinds = {fault.kind for fault in self.faults if self.entrants[fault.seat] == entrant}
        if RETIRED in kinds:
            return TIME_OUTS_IN_A_ROW
        if "timeout" in kinds:
            return streak + 1
        # A game that others have forfeited may have ended before the bot was asked.
        was_cut_short = self.faults and ends_game(self.faults, len(self.entrants))
        return streak if was_cut_short and not kinds else 0


class Retirements:
    """Each entrant's time-outs, counted along the schedule."""

    def __init__(self) -> None:
        self._streaks: defaultdict[int, int] = defaultdict(int)
        self._open: defaultdict[int, deque[Slot]] = defaultdict(deque)
        """Each entrant's games from the first one whose result is not final."""

    def schedule(self, slot: Slot) -> None:
        """Adds the next game of the schedule, whether or not it has been played."""
        for entrant in set(slot.entrants):
            self._open[entrant].append(slot)
        self._advance(slot)

    def settle(self, slot: Slot, faults: Sequence[Fault]) -> None:
        slot.faults = faults
        self._advance(slot)

    def retired_seats(self, slot: Slot) -> tuple[int, ...]:
        """Lists the seats of an open game whose bots are known to have been retired before it."""
        return tuple(
            seat
            for seat, entrant in enumerate(slot.entrants)
            if self._streaks[entrant] >= TIME_OUTS_IN_A_ROW
        )

    def is_certain(self, slot: Slot) -> bool:
        """Tells whether `retired_seats` is final for an open game, however earlier ones end."""
        return not any(self._may_yet_retire(entrant, slot) for entrant in set(slot.entrants))

    def _may_yet_retire(self, entrant: int, slot: Slot) -> bool:
        streak = self._streaks[entrant]
        earlier: Iterable[Slot] = takewhile(lambda each: each is not slot, self._open[entrant])
        if streak >= TIME_OUTS_IN_A_ROW:
            return False
        for each in earlier:
            if (streak := each.streak_after(entrant, streak)) >= TIME_OUTS_IN_A_ROW:
                return True
        return False

    def _advance(self, slot: Slot) -> None:
        for entrant in set(slot.entrants):
            games = self._open[entrant]
            while games and games[0].faults is not None:
                game = games.popleft()
                if self._streaks[entrant] < TIME_OUTS_IN_A_ROW:
                    self._streaks[entrant] = game.streak_after(entrant, self._streaks[entrant])
