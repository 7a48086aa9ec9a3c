"""What the strategies need to know about Primo."""

from cardhall.ai.games.primo import candidates, encoder, features, greedy
from cardhall.ai.search.tactics import Tactics

TACTICS = Tactics(
    greedy=greedy.greedy,
    candidates=candidates.candidates,
    path_enders=frozenset({"end", "exchange"}),
    key=candidates.key,
    features=features.FEATURES,
    prospects=features.prospects,
    defaults={},
    games_a_minute=400,
    encoder=encoder.PrimoEncoder,
    close_margin=4,
    training_games=7000,
)
