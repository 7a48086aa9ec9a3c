"""Asks any bot how it values the actions in a position."""

from random import Random

from cardhall.ai.protocol.bot import Bot, BotMaker
from cardhall.ai.workers.answers import notation_of
from cardhall.engine import Action, View


def appraise(maker: BotMaker, view: View, rng: Random) -> list[tuple[Action, float]]:
    """Creates the bot and returns its ranked actions, as data that a worker can send back."""
    return ranked_values(maker.create(view.game), view, rng)


def ranked_values(bot: Bot, view: View, rng: Random) -> list[tuple[Action, float]]:
    """Returns the actions and values from a bot's `analyse`, best first.

    As with `choose`, the bot may give an action's notation instead of the action.
    """
    values = bot.analyse(view, rng) or {}
    world = view.sample(rng)
    parsed = [(world.parse(notation_of(key)), float(value)) for key, value in values.items()]
    return sorted(parsed, key=lambda pair: -pair[1])
