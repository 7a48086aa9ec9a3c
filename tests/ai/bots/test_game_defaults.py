"""The defaults that a game sets for a strategy's parameters."""

import pytest

from cardhall.ai.bots import BUILT_IN
from cardhall.ai.bots.game_defaults import adapted_to_game


@pytest.mark.parametrize(
    ("strategy", "name", "game", "default"),
    [
        ("lookahead", "samples", "primo", 4),
        ("lookahead", "samples", "pharao", 32),
        ("grandmaster", "effort", "primo", 8),
        ("grandmaster", "effort", "pharao", 0),
    ],
)
def test_a_games_default_applies_unless_a_value_is_given(strategy, name, game, default):
    kind = BUILT_IN[strategy]
    assert kind.parameters(game)[name].default == default
    bot = kind()
    assert getattr(adapted_to_game(bot, strategy, game), name) == default
    assert vars(bot) == {}
    assert getattr(adapted_to_game(kind(**{name: 7}), strategy, game), name) == 7
