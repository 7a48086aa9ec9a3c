"""The registry of games, and the two ways to begin one."""

from collections.abc import Mapping

from cardhall.engine.core.errors import unknown
from cardhall.engine.core.fields import Fields, typed
from cardhall.engine.core.messages import N_
from cardhall.engine.core.protocol import Game
from cardhall.engine.core.state import State
from cardhall.engine.core.values import spell
from cardhall.engine.games import pharao, primo

GAMES = {game.name: game for game in (primo.GAME, pharao.GAME)}


def find_game(name: str) -> Game:
    """Looks up a game by its name in any letter case. Raises BadInput for an unknown name."""
    if spell(name) not in GAMES:
        raise unknown("Unknown game {name!r}.", name, GAMES)
    return GAMES[spell(name)]


def new_game(
    game: str, players: int, seed: int, rules: Mapping[str, object] | None = None
) -> State:
    """Deals a game. The same arguments give the same deal on every platform."""
    entry = find_game(game)
    entry.check_seats(players)
    return entry.deal(players, typed(seed, int, "The seed"), entry.rules.read(rules))


def from_position(position: Mapping[str, object]) -> State:
    """Makes a state from what `State.position` wrote. Cards not named are out of the game."""
    fields = Fields(position, N_("The position"))
    entry = find_game(fields.get("game", str))
    players = len(fields.get("hands", list))
    entry.check_seats(players)
    return entry.read_position(fields, players, entry.rules.read(position.get("rules")))
