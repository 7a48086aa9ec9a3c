"""What the strategies need to know about Oh, Pharao!"""

from cardhall.ai.games.pharao import (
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
    trading,
    wide_encoder,
)
from cardhall.ai.search.spaces import Spaces
from cardhall.ai.search.tactics import Tactics, Training

TACTICS = Tactics(
    greedy=greedy.greedy,
    candidates=candidates.WIDE.candidates,
    graph_candidates=candidates.graph_candidates,
    quick_candidates=candidates.quick_candidates,
    is_opening=lambda state: state.phase == "start",
    quiet=frozenset({"score", "build", "joker"}),
    ends_turn=candidates.ends_turn,
    key=key.key,
    features=features.FEATURES,
    prospects=features.prospects,
    defaults={
        "lookahead": {"samples": 32, "playout": 100.0},
        "ismcts": {"simulations": 1000, "exploration": 0.1},
    },
    games_a_minute=100,
    training=Training(
        {"master": encoder.PharaoEncoder, "grandmaster": wide_encoder.WidePharaoEncoder},
        master_candidates=candidates.Shortlist(candidates.SHORTCUTS).candidates,
        close_margin=25,
        sampled_kinds={"thief": 4, "build": 6, "discard": 4},
        games=30_000,
    ),
    spaces=Spaces(steps.STEPS, steps.menu, observation.FIELDS),
    goal=goal.GOAL,
    school=school.SCHOOL,
    bargain=trading.bargain,
    bids=trading.bids,
    repeats_refused_offer=trading.repeats_refused_offer,
    habits=habits.HABITS,
    oversight=habits.oversight,
)
