"""Files of weights."""

import json
from random import Random

import pytest

from cardhall.ai.learning.network import Network
from cardhall.ai.workers.spec import BotSpec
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
        ({"format": 3}, "has format 3"),
        ({"format": 2}, "has no 'encoder'"),
        ({"format": 2, "encoder": "mine", "encoder_version": 1}, "Unknown encoder 'mine'"),
        ({"format": 2, "encoder": "master", "encoder_version": 7}, "version 7 of their encoder"),
        ({"bias": [1e300]}, "finite"),
        ({"game": "pharao"}, "for pharao, not primo"),
        ({"direct": [0.5]}, "'direct' must have"),
        ({"bias": ["x"]}, "must be a number"),
        ({"bias": [float("nan")]}, "finite"),
        (None, "no such file"),
    ],
)
def test_bad_weights_are_refused_with_the_reason(tmp_path, change, reason):
    path = tmp_path / "weights.json"
    if change:
        sample = json.loads((SAMPLES / "weights-1-primo.json").read_text())
        path.write_text(json.dumps(sample | change))
    with pytest.raises(BadInput, match=f"weights.json: .*{reason}"):
        create("master", "primo", weights=str(path)).choose(primo().view(0), Random(0))


@pytest.mark.parametrize(
    ("game", "action", "value"), [("primo", "end", 0.422), ("pharao", "take 5", 0.622)]
)
@pytest.mark.parametrize("bot", ["master", "grandmaster"])
def test_weights_of_format_2_keep_their_meaning(bot, game, action, value):
    state = new_game(game, 3, 1)
    bot = create(bot, game, weights=str(SAMPLES / f"weights-2-{game}.json"))
    values = bot.analyse(state.view(state.turn), Random(0))
    assert values[state.parse(action)] == pytest.approx(value, abs=0.01)


def test_the_games_name_may_be_spelt_in_any_case():
    sample = json.loads((SAMPLES / "weights-2-primo.json").read_text())
    assert (
        Network.from_json(sample | {"game": "Primo"}, "primo").to_json("primo")["game"] == "primo"
    )


def test_grandmaster_refuses_masters_weights(cardhall):
    setting = f"--set grandmaster.weights={SAMPLES / 'weights-1-primo.json'}"
    refusal = cardhall("duel primo grandmaster greedy", setting, status=2).stderr
    assert "has weights for master" in refusal


def test_a_tournament_knows_weights_of_format_1_by_the_checksum_of_the_first_release():
    bot = BotSpec.of("it", "master").configured({"weights": str(SAMPLES / "weights-1-primo.json")})
    assert bot.checksum("primo").startswith("4f6fd19e691a")
