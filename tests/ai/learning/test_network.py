"""Files of weights."""

import json
from random import Random

import pytest

from cardhall.engine import BadInput, new_game
from tests.support.games import create
from tests.support.paths import SAMPLES
from tests.support.positions import primo


@pytest.mark.parametrize(
    ("game", "action", "value"), [("primo", "end", 0.202), ("pharao", "take 5", 0.484)]
)
def test_weights_of_format_1_keep_their_meaning(game, action, value):
    state = new_game(game, 3, 1)
    bot = create("master", game, weights=str(SAMPLES / f"weights-1-{game}.json"))
    values = bot.analyse(state.view(state.turn), Random(0))
    assert values[state.parse(action)] == pytest.approx(value, abs=0.005)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"format": 2}, "has format 2"),
        ({"game": "pharao"}, "for pharao, not primo"),
        ({"direct": [0.5]}, "'direct' must have"),
        ({"bias": ["x"]}, "must be a decimal number"),
        ({"bias": [float("nan")]}, "finite"),
        (None, "cannot be read"),
    ],
)
def test_bad_weights_are_refused_with_the_reason(tmp_path, change, reason):
    path = tmp_path / "weights.json"
    if change:
        sample = json.loads((SAMPLES / "weights-1-primo.json").read_text())
        path.write_text(json.dumps(sample | change))
    with pytest.raises(BadInput, match=f"weights.json: .*{reason}"):
        create("master", "primo", weights=str(path)).choose(primo().view(0), Random(0))
