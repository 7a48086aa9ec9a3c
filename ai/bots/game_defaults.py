"""Applies the parameter defaults that a game sets for a strategy, in `Tactics.defaults`."""

from collections.abc import Mapping
from copy import copy
from dataclasses import replace
from typing import TypeVar

from cardhall.ai.games import TACTICS
from cardhall.ai.protocol.bot import Bot
from cardhall.ai.protocol.parameters import Parameter, Value

BotT = TypeVar("BotT", bound=Bot)


def with_game_defaults(
    parameters: Mapping[str, Parameter], strategy: str, game: str | None
) -> dict[str, Parameter]:
    """Returns a strategy's parameters with the defaults that `game` sets, if a game is given."""
    found = dict(parameters)
    if game is not None:
        for name, default in _defaults(strategy, game).items():
            found[name] = replace(found[name], default=default)
    return found


def adapted_to_game(bot: BotT, strategy: str, game: str) -> BotT:
    """Returns a copy of the bot that has the game's default for each parameter it was not given.

    This is for a bot that was made before its game was known, such as by `load_bot`.
    """
    adapted = copy(bot)
    vars(adapted).update({**_defaults(strategy, game), **vars(bot)})
    return adapted


def _defaults(strategy: str, game: str) -> Mapping[str, Value]:
    return TACTICS[game].defaults.get(strategy, {})
