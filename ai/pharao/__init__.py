"""What the strategies need to know about Oh, Pharao!"""

from cardhall.ai.pharao import appraiser, candidates, features, greedy, trading
from cardhall.ai.tactics import Tactics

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
    appraiser=appraiser.PharaoAppraiser,
    close_margin=25,
    training_games=5000,
    bargain=trading.bargain,
    pesters=trading.pesters,
)
