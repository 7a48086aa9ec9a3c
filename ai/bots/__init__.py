"""The strategies that come with Cardhall."""

from cardhall.ai.bots.character import Character
from cardhall.ai.bots.grandmaster import Grandmaster
from cardhall.ai.bots.ismcts import Ismcts
from cardhall.ai.bots.lookahead import Lookahead
from cardhall.ai.bots.master import Master
from cardhall.ai.bots.simple import Greedy, RandomBot
from cardhall.ai.bots.student import Student
from cardhall.ai.protocol.bot import Bot

BUILT_IN: dict[str, type[Bot]] = {
    "random": RandomBot,
    "greedy": Greedy,
    "student": Student,
    "lookahead": Lookahead,
    "ismcts": Ismcts,
    "master": Master,
    "grandmaster": Grandmaster,
    "character": Character,
}
REVISIONS = {
    ("lookahead", "pharao"): 2,
    ("ismcts", "primo"): 2,
    ("ismcts", "pharao"): 2,
    ("grandmaster", "primo"): 2,
    ("grandmaster", "pharao"): 2,
}
"""The version of a strategy's code in a game, where it is not 1. It goes up whenever a change makes
the strategy play differently, so that an earlier measurement no longer counts for it. A test
enforces this."""
SHIPPED_WEIGHTS = {"master": "master", "grandmaster": "grandmaster", "character": "master"}
"""The name of the shipped network that each strategy uses unless it is given other weights."""
WITH_WEIGHTS = {name: kind for name, kind in BUILT_IN.items() if issubclass(kind, Master)}
"""The strategies that need a trained network, and take a file of it as the parameter `weights`."""


def revision_of(strategy: str | None, game: str) -> int:
    """Returns the version of a built-in strategy's code in a game. For anything else it is 1."""
    return REVISIONS.get((strategy or "", game), 1)
