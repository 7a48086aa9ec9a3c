"""The results that count for the rating. Each follows from its own game's file alone."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cardhall.tui.saves.saved_game import SavedGame


class Result(NamedTuple):
    deal: int
    opponents: Sequence[str]
    ratings: Sequence[int]
    """The opponents' ratings at the time of the deal."""
    share: float
    """The owner's share of the win."""
    lead: int
    """The owner's score less the best opponent's."""


def result_of(saved: SavedGame) -> Result | None:
    """Returns the result of a rated game that was finished or conceded."""
    record, sitting = saved.record, saved.sitting
    if not sitting.rated or sitting.owner is None:
        return None
    if sitting.conceded:
        return Result(record.seed, saved.bot_names, sitting.ratings, 0.0, 0)
    if not record.outcome:
        return None
    others = list(record.outcome.scores)
    lead = others.pop(sitting.owner) - max(others)
    share = record.outcome.share(sitting.owner)
    return Result(record.seed, saved.bot_names, sitting.ratings, share, lead)


def rated_results(games: Iterable[SavedGame]) -> list[Result]:
    """Lists the results from old to new.

    A crash can leave a game both among the saves and in the history, and a backup can be copied
    in twice. Such a game counts once, by the copy that comes first in `games`.
    """
    results: dict[object, tuple[SavedGame, Result]] = {}
    for saved in games:
        if result := result_of(saved):
            results.setdefault((result.deal, saved.sitting.number), (saved, result))
    return [result for _saved, result in sorted(results.values(), key=lambda pair: pair[0].order)]
