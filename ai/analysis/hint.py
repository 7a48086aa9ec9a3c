"""Works out a hint: what a bot would do in a player's place, knowing only what they know."""

from collections.abc import Sequence
from random import Random

from cardhall.ai.analysis.reasons import Reason, come_to_the_same, reason_for
from cardhall.ai.bots.simple import Greedy
from cardhall.ai.games import TACTICS
from cardhall.ai.protocol.bot import Bot, BotMaker, decision_rng
from cardhall.ai.workers.action_queue import ActionQueue
from cardhall.engine import Action, View


def suggest(bot: Bot, view: View, rng: Random) -> tuple[Action, ...]:
    """Returns the bot's next actions, up to the first after which it could learn something.

    That is an action that ends the turn, reveals a card or needs another seat's answer.
    """
    # No hidden card is revealed before the last action, so any sampled state will do.
    world, line, queue = view.sample(rng), list[Action](), ActionQueue()
    while not world.outcome and (not line or line[-1].kind in TACTICS[view.game].quiet):
        line.append(world.parse(queue.ask(bot, world.view(view.to_move), rng)))
        world.apply(line[-1])
    return tuple(line)


def ask_coach(coach: BotMaker, view: View) -> tuple[Action, ...]:
    """Returns the actions that the coach suggests. The same view always gets the same hint."""
    rng = decision_rng("hint", view.to_move, len(view.events))
    return suggest(coach.create(view.game), view, rng)


def tempting_line(view: View, advice: Sequence[Action]) -> tuple[tuple[Action, ...], Reason | None]:
    """Finds a line that a player might take instead of the advice, and the reason against it.

    That is `greedy`'s line if an idea speaks against it, and otherwise one that does as little as
    possible. The line is empty if both are the advice itself.
    """
    rng, tactics = Random(0), TACTICS[view.game]
    first_steps = tactics.quick_candidates(view.sample(rng), None)
    idle = [(action,) for action in first_steps[::-1] if action.kind not in tactics.quiet]
    lines = [suggest(Greedy(), view, rng), *idle]
    lines = [line for line in lines if not come_to_the_same(view, line, advice)]
    for line in lines:
        if reason := reason_for(view, line, advice):
            return line, reason
    return (lines[0] if lines else ()), None
