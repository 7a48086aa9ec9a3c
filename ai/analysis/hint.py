"""Works out a hint: what a bot would do in a player's place, knowing only what they know."""

from random import Random

from cardhall.ai.games import TACTICS
from cardhall.ai.protocol.bot import Bot, BotMaker, decision_rng
from cardhall.engine import Action, View


def suggest(bot: Bot, view: View, rng: Random) -> tuple[Action, ...]:
    """Returns the bot's next actions, up to the first after which it could learn something.

    That is an action that ends the turn, reveals a card or needs another seat's answer.
    """
    # No hidden card is revealed before the last action, so any sampled state will do.
    world, line = view.sample(rng), list[Action]()
    while not world.outcome and (not line or line[-1].kind in TACTICS[view.game].quiet):
        line.append(world.parse(str(bot.choose(world.view(view.to_move), rng))))
        world.apply(line[-1])
    return tuple(line)


def ask_coach(coach: BotMaker, view: View) -> tuple[Action, ...]:
    """Returns the actions that the coach suggests. The same view always gets the same hint."""
    rng = decision_rng("hint", view.to_move, len(view.events))
    return suggest(coach.create(view.game), view, rng)
