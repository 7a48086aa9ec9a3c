"""What the strategies need to know about Primo."""

from cardhall.ai.games.primo import (
    candidates,
    encoder,
    features,
    goal,
    greedy,
    habits,
    key,
    observation,
    school,
    steps,
    wide_encoder,
)
from cardhall.ai.search.spaces import Spaces
from cardhall.ai.search.tactics import Tactics, Training

TACTICS = Tactics(
    greedy=greedy.greedy,
    candidates=candidates.Shortlist(candidates.KEPT_SHORTCUTS).candidates,
    # In a duel, lookahead gains nothing by trying every exchange.
    graph_candidates=candidates.quick_candidates,
    quick_candidates=candidates.quick_candidates,
    quiet=frozenset({"play", "move", "top", "take"}),
    ends_turn=candidates.ends_turn,
    key=key.key,
    features=features.FEATURES,
    prospects=features.prospects,
    defaults={"grandmaster": {"effort": 8}},
    games_a_minute=400,
    training=Training(
        {"master": encoder.PrimoEncoder, "grandmaster": wide_encoder.WidePrimoEncoder},
        master_candidates=candidates.Shortlist(candidates.SHORTCUTS).candidates,
        close_margin=4,
        sampled_kinds={"exchange": 12},
        games=60_000,
    ),
    spaces=Spaces(steps.STEPS, steps.menu, observation.FIELDS),
    goal=goal.GOAL,
    school=school.SCHOOL,
    habits=habits.HABITS,
    oversight=habits.oversight,
)
