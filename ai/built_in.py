"""The strategies that come with Cardhall."""

from cardhall.ai.bot import Bot
from cardhall.ai.ismcts import Ismcts
from cardhall.ai.lookahead import Lookahead
from cardhall.ai.master import Master
from cardhall.ai.simple import Greedy, RandomBot

BUILT_IN: dict[str, type[Bot]] = {
    "random": RandomBot,
    "greedy": Greedy,
    "lookahead": Lookahead,
    "ismcts": Ismcts,
    "master": Master,
}
