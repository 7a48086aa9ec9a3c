"""A measurement counts for a built-in bot only as long as the bot plays as it did."""

import hashlib
from itertools import islice

import pytest

from cardhall.ai.bots import BUILT_IN, REVISIONS
from cardhall.ai.protocol.bot import decision_rng
from tests.support.games import create, walk

# If one of these tests fails, the strategy now plays differently. Raise its number in REVISIONS,
# enter the new figure here, and measure the rivals again if one of them uses it.
CHOICES = {
    ("random", 1): "08d06e0c",
    ("greedy", 1): "2a967cf3",
    ("lookahead", 1): "0da45805",
    ("ismcts", 2): "420eb91f",
    ("character", 1): "82fc67b5",
}
# Another processor may round a network's sums otherwise, and so break a tie the other way. These
# bots are therefore known by the values that they find.
VALUES = {("master", 1): 168.1660, ("grandmaster", 2): 158.0521, ("character", 1): 168.2090}
SETTINGS = {"ismcts": {"simulations": 20}, "character": {"care": 0, "overlook": 0.3}}


def decisions(strategy):
    for game, seats in [("primo", 2), ("pharao", 3)]:
        bot = create(strategy, game, **SETTINGS.get(strategy, {}))
        for step, (state, _action) in enumerate(islice(walk(game, seats, 1, "greedy"), 0, 60, 3)):
            yield bot, state.view(state.to_move), decision_rng("revision", state.to_move, step)


def test_every_strategy_is_pinned_at_its_revision():
    assert {*CHOICES, *VALUES} == {(strategy, REVISIONS[strategy]) for strategy in BUILT_IN}


@pytest.mark.parametrize(("strategy", "revision"), CHOICES)
def test_a_strategy_chooses_as_its_revision_did(strategy, revision):
    choices = " ".join(str(bot.choose(view, rng)) for bot, view, rng in decisions(strategy))
    assert hashlib.sha256(choices.encode()).hexdigest()[:8] == CHOICES[strategy, revision]


@pytest.mark.parametrize(("strategy", "revision"), VALUES)
def test_a_strategy_values_its_actions_as_its_revision_did(strategy, revision):
    total = sum(sum(bot.analyse(view, rng).values()) for bot, view, rng in decisions(strategy))
    assert total == pytest.approx(VALUES[strategy, revision], abs=1e-3)
