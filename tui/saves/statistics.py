"""Counts people's wins and games, by game and by opponent."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from cardhall.tui.saves.saved_game import SavedGame

EVERYONE = ""
YOU = ""
"""Stands for the owner, under whatever name they played."""


@dataclass
class WinRecord:
    games: int = 0
    wins: float = 0.0
    par: float = 0.0
    """The wins that a player would get who is exactly as good as the others."""
    assisted: int = 0
    """The number of assisted games. They count in none of the other figures."""
    shares: list[float] = field(default_factory=list)
    """The person's share of the win in each game, in the order in which the games were given."""


WinRecords = dict[tuple[str, str, str], WinRecord]


def statistics(games: Iterable[SavedGame]) -> WinRecords:
    """Sums up finished games by game, person and opponent.

    A game counts once for each different opponent in it, and once under `EVERYONE`.
    """
    found: defaultdict[tuple[str, str, str], WinRecord] = defaultdict(WinRecord)
    for saved in games:
        record, names = saved.record, saved.record.players
        if not record.outcome:
            continue
        for seat in saved.people:
            person = YOU if seat == saved.sitting.owner else names[seat]
            for opponent in {EVERYONE, *names[:seat], *names[seat + 1 :]}:
                tally = found[record.game, person, opponent]
                if saved.sitting.assisted:
                    tally.assisted += 1
                else:
                    tally.games += 1
                    tally.wins += record.outcome.share(seat)
                    tally.shares.append(record.outcome.share(seat))
                    tally.par += 1 / len(names)
    return dict(sorted(found.items()))
