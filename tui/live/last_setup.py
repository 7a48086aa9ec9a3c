"""The table that was last set up for a game. The saves and the history already say it."""

from contextlib import suppress

from cardhall.engine import BadInput
from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.storage.paths import games_of
from cardhall.tui.live.match import Match
from cardhall.tui.live.saves import SavedGame
from cardhall.tui.live.setup import Setup, random_deal


def last_setup(game: str, config: Config) -> Setup | None:
    """With a fresh deal, and the first person to start. None if one of its bots cannot play."""
    newest = max(games_of(game), key=lambda path: path.name, default=None)
    with suppress(BadInput):
        if newest and (saved := SavedGame.read(newest)).record.game == game:
            names, first = saved.record.players, min(saved.people, default=0)
            players = [
                name if seat in saved.people else config.resolve_bots(game, [name], {})[0]
                for seat, name in enumerate(names)
            ]
            players = players[first:] + players[:first]
            return Setup(
                game, saved.record.rules, players, random_deal(), Match(saved.stored.deals)
            )
    return None
