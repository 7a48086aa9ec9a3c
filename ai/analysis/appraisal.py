"""What any bot thinks of its actions."""

from random import Random

from cardhall.ai.protocol.bot import Bot
from cardhall.ai.workers.seats import notation_of
from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import Action, View


def appraise(spec: BotSpec, view: View, rng: Random) -> list[tuple[Action, float]]:
    """It is plain data, which can leave a worker."""
    return ranked_values(spec.create(view.game), view, rng)


def ranked_values(bot: Bot, view: View, rng: Random) -> list[tuple[Action, float]]:
    """The bot's `analyse`, best first. As with `choose`, an action's text counts as that action."""
    values = bot.analyse(view, rng) or {}
    world = view.sample(rng)
    parsed = [(world.parse(notation_of(key)), float(value)) for key, value in values.items()]
    return sorted(parsed, key=lambda each: -each[1])
