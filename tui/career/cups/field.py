"""The bots that a new cup starts with."""

from contextlib import suppress

from cardhall.engine import BadInput
from cardhall.tournaments.config.merged import Config
from cardhall.tui.career.cups.plan import FIELD
from cardhall.tui.career.ladder import rungs_of

_LEVELS = ("medium", "hard", "easy", "master", "hasty", "greedy", "lookahead")


def usual_bots(game: str, config: Config) -> list[str]:
    """Lists the rivals, and then the levels. The last ones give up their places to friends."""
    fit = []
    for name in dict.fromkeys([*(rung.name for rung in rungs_of(game, config)), *_LEVELS]):
        with suppress(BadInput):
            fit += [bot.name for bot in config.resolve_bots(game, [name], {})]
    return fit[: FIELD - 1]
