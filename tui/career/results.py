"""Which games count for the rating. All of it is read from the history and the saves."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from cardhall.engine.games import GAMES
from cardhall.tournaments.storage.paths import history_dir, saves_dir
from cardhall.tui.career.strengths import Strengths
from cardhall.tui.live.saves import SavedGame, readable_games

GRACE = timedelta(days=7)
"""A rated game that lies untouched for longer is a loss, until it is finished."""


class Result(NamedTuple):
    deal: int
    opponents: Sequence[str]
    ratings: Sequence[int]
    share: float
    """The person's part of the win."""
    lead: int
    """Over the best opponent's score."""


def ended_games(game: str) -> list[SavedGame]:
    """Those that were finished or left for good, oldest first."""
    kept, saved = readable_games(history_dir(), game), readable_games(saves_dir(), game)
    left = (each for each in saved if each.time < datetime.now() - GRACE)
    return sorted([*reversed(kept), *left], key=lambda each: each.time)


def unfinished_rated_games(game: str, strengths: Strengths) -> int:
    return sum(bool(rated_result(each, strengths)) for each in readable_games(saves_dir(), game))


def rated_result(saved: SavedGame, strengths: Strengths) -> Result | None:
    """None unless one person played unaided, by the standard rules, against measured bots."""
    record, you, rules = saved.record, saved.you, GAMES[saved.record.game].rules
    if you is None or saved.stored.assisted or record.start or not record.actions:
        return None
    seats = zip(record.players, saved.stored.bots, strict=True)
    measured = [strengths.of(name, values) for name, values in seats if values is not None]
    ratings = [each.rating for each in measured if each]
    if len(ratings) < len(measured) or rules.read(record.rules) != rules.read({}):
        return None
    if not record.outcome:
        return Result(record.seed, saved.bot_names, ratings, 0.0, 0)
    others = list(record.outcome.scores)
    lead = others.pop(you) - max(others)
    return Result(record.seed, saved.bot_names, ratings, record.outcome.share(you), lead)


def rated_results(games: Iterable[SavedGame], strengths: Strengths) -> Iterator[Result]:
    """Only the first game on a deal can count."""
    seen = set()
    for saved in games:
        if saved.record.seed not in seen and (result := rated_result(saved, strengths)):
            yield result
        seen.add(saved.record.seed)
