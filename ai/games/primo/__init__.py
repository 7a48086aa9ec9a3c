"""What the strategies need to know about Primo."""

from cardhall.ai.games.primo import (
    candidates,
    encoder,
    features,
    goal,
    greedy,
    habits,
    observation,
    steps,
)
from cardhall.ai.search.spaces import Spaces
from cardhall.ai.search.tactics import Tactics, Training

TACTICS = Tactics(
    greedy=greedy.greedy,
    candidates=candidates.candidates,
    quiet=frozenset({"play", "move", "top", "take"}),
    key=candidates.key,
    features=features.FEATURES,
    prospects=features.prospects,
    defaults={},
    games_a_minute=400,
    training=Training(encoder.PrimoEncoder, close_margin=4, games=7000),
    spaces=Spaces(steps.STEPS, steps.menu, observation.FIELDS),
    goal=goal.GOAL,
    habits=habits.HABITS,
    oversight=habits.oversight,
)
