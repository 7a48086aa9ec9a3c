"""What the strategies need to know about Oh, Pharao!"""

from cardhall.ai.games.pharao import (
    candidates,
    encoder,
    features,
    goal,
    greedy,
    habits,
    observation,
    steps,
    trading,
)
from cardhall.ai.search.spaces import Spaces
from cardhall.ai.search.tactics import Tactics, Training

TACTICS = Tactics(
    greedy=greedy.greedy,
    candidates=candidates.candidates,
    quiet=frozenset({"score", "build", "joker"}),
    key=candidates.key,
    features=features.FEATURES,
    prospects=features.prospects,
    defaults={"samples": 32, "playout": 100.0},
    games_a_minute=100,
    training=Training(encoder.PharaoEncoder, close_margin=25, games=5000),
    spaces=Spaces(steps.STEPS, steps.menu, observation.FIELDS),
    goal=goal.GOAL,
    bargain=trading.bargain,
    pesters=trading.pesters,
    habits=habits.HABITS,
    oversight=habits.oversight,
)
