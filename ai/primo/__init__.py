"""What the strategies need to know about Primo."""

from cardhall.ai.primo import appraiser, candidates, features, greedy
from cardhall.ai.tactics import Tactics

TACTICS = Tactics(
    greedy=greedy.greedy,
    candidates=candidates.candidates,
    path_enders=frozenset({"end", "exchange"}),
    key=candidates.key,
    features=features.FEATURES,
    prospects=features.prospects,
    defaults={},
    games_a_minute=400,
    appraiser=appraiser.PrimoAppraiser,
    close_margin=4,
    training_games=7000,
)
