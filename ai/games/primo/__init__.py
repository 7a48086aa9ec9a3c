"""What the strategies need to know about Primo."""

from cardhall.ai.games.primo import (
    beliefs,
    candidates,
    encoder,
    features,
    goal,
    greedy,
    habits,
    key,
    observation,
    steps,
    wide_encoder,
)
from cardhall.ai.search.spaces import Spaces
from cardhall.ai.search.tactics import Tactics, Training

TACTICS = Tactics(
    greedy=greedy.greedy,
    candidates=candidates.candidates,
    quiet=frozenset({"play", "move", "top", "take"}),
    ends_turn=candidates.ends_turn,
    key=key.key,
    likelihood=beliefs.likelihood,
    features=features.FEATURES,
    prospects=features.prospects,
    defaults={"grandmaster": {"replies": 4}},
    games_a_minute=400,
    training=Training(
        {"master": encoder.PrimoEncoder, "grandmaster": wide_encoder.WidePrimoEncoder},
        close_margin=4,
        games=60_000,
    ),
    spaces=Spaces(steps.STEPS, steps.menu, observation.FIELDS),
    goal=goal.GOAL,
    habits=habits.HABITS,
    oversight=habits.oversight,
)
