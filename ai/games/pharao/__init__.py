"""What the strategies need to know about Oh, Pharao!"""

from cardhall.ai.games.pharao import candidates, encoder, features, greedy, trading
from cardhall.ai.search.tactics import Tactics

TACTICS = Tactics(
    greedy=greedy.greedy,
    candidates=candidates.candidates,
    path_enders=frozenset(
        {"draw", "take", "tax", "thief", "offer", "discard", "end"}
        | {"allow", "pharaoh", "keep", "accept", "decline"}
    ),
    key=candidates.key,
    features=features.FEATURES,
    prospects=features.prospects,
    defaults={"samples": 32, "playout": 100.0},
    games_a_minute=100,
    encoder=encoder.PharaoEncoder,
    close_margin=25,
    training_games=5000,
    bargain=trading.bargain,
    pesters=trading.pesters,
)
