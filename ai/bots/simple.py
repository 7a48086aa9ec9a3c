"""The two bots that do not look ahead: `random` and `greedy`."""

from random import Random

from cardhall.ai.games import TACTICS
from cardhall.ai.protocol.bot import Bot
from cardhall.engine import Action, View


class RandomBot(Bot):
    """Picks a kind of action at random, then an action of that kind."""

    def choose(self, view: View, rng: Random) -> Action:
        by_kind: dict[str, list[Action]] = {}
        for action in view.legal_actions():
            by_kind.setdefault(action.kind, []).append(action)
        while True:
            action = rng.choice(rng.choice(list(by_kind.values())))
            if not TACTICS[view.game].repeats_refused_offer(view, action):
                return action


class Greedy(Bot):
    """Takes the best immediate gain, one action at a time."""

    def choose(self, view: View, rng: Random) -> Action:
        tactics = TACTICS[view.game]
        return tactics.bargain(view, rng) or tactics.greedy(view)
