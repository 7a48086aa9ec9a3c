"""A measurement counts for a built-in bot only as long as the bot plays as it did."""

import hashlib
from itertools import islice, product

import pytest

from cardhall.ai.bots import BUILT_IN, revision_of
from cardhall.ai.protocol.bot import decision_rng
from cardhall.engine.games import GAMES
from tests.support.games import create, walk

# If one of these tests fails, the strategy now plays differently. Raise its number in REVISIONS,
# enter the new figure here, and measure the rivals again if one of them uses it.
CHOICES = {
    ("random", "primo", 1): "73ecdb90",
    ("random", "pharao", 1): "91d18c95",
    ("greedy", "primo", 1): "b69c3133",
    ("greedy", "pharao", 1): "69bfcb7a",
    ("student", "primo", 1): "96ef8a25",
    ("student", "pharao", 1): "9b06f705",
    ("lookahead", "primo", 1): "d8630e9a",
    ("lookahead", "pharao", 2): "adfe7a37",
    ("ismcts", "primo", 2): "aa95a309",
    ("ismcts", "pharao", 2): "c5421cd1",
    ("character", "primo", 1): "79efea7e",
    ("character", "pharao", 1): "24255453",
}
# Another processor may round a network's sums otherwise, and so break a tie the other way. These
# bots are therefore known by the values that they find.
VALUES = {
    ("master", "primo", 1): 141.9303,
    ("master", "pharao", 1): 26.2357,
    ("grandmaster", "primo", 2): 184.3027,
    ("grandmaster", "pharao", 2): 32.3139,
    ("character", "primo", 1): 141.9303,
    ("character", "pharao", 1): 26.2787,
}
SETTINGS = {
    "ismcts": {"simulations": 20},
    "character": {"care": 0, "overlook": 0.3},
}


def decisions(strategy, game):
    bot = create(strategy, game, **SETTINGS.get(strategy, {}))
    steps = islice(walk(game, GAMES[game].usual_seats, 1, "greedy"), 0, 60, 3)
    for step, (state, _action) in enumerate(steps):
        yield bot, state.view(state.to_move), decision_rng("revision", state.to_move, step)


def checksum_of_choices(strategy, game):
    choices = " ".join(str(bot.choose(view, rng)) for bot, view, rng in decisions(strategy, game))
    return hashlib.sha256(choices.encode()).hexdigest()[:8]


def sum_of_values(strategy, game):
    return sum(sum(bot.analyse(view, rng).values()) for bot, view, rng in decisions(strategy, game))


def test_every_strategy_is_pinned_at_its_revision():
    assert {*CHOICES, *VALUES} == {(*each, revision_of(*each)) for each in product(BUILT_IN, GAMES)}


@pytest.mark.parametrize(("strategy", "game", "revision"), CHOICES)
def test_a_strategy_chooses_as_its_revision_did(strategy, game, revision):
    assert checksum_of_choices(strategy, game) == CHOICES[strategy, game, revision]


@pytest.mark.parametrize(("strategy", "game", "revision"), VALUES)
def test_a_strategy_values_its_actions_as_its_revision_did(strategy, game, revision):
    expected = VALUES[strategy, game, revision]
    assert sum_of_values(strategy, game) == pytest.approx(expected, abs=1e-3)
