import json

import pytest

from cardhall.engine import BadInput, Record, new_game
from cardhall.engine.core.rng import Rng
from tests.helpers import PRIMO, SAMPLES

RECORD = {"format": 1, "game": "primo", "seed": 7, "players": ["You", "greedy"], "actions": ["end"]}


def test_the_generator_is_splitmix64():
    rng = Rng(1234567)
    assert [rng.next() for _ in range(3)] == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
    ]


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("record-*.json")), ids=lambda path: path.stem)
def test_stored_records_replay_and_are_written_back_whole(path):
    """These pin the deal, every shuffle, tax and die. They must never be regenerated."""
    data = json.loads(path.read_text())
    record = Record.from_json(data)
    assert record.replay().outcome == record.outcome is not None
    assert record.to_json() == data


def test_rules_are_written_in_full_and_a_missing_option_is_standard():
    written = Record.from_json(RECORD | {"rules": {"colours": "same"}}).to_json()
    assert written["rules"] == {
        "colours": "same",
        "top_cards": "one",
        "jam": "clear",
        "top_count": 5,
        "take_count": 5,
    }


def test_a_record_can_start_from_a_position_and_keeps_further_keys():
    record = Record.from_json(RECORD | {"start": PRIMO, "actions": ["play 8y A"], "note": "hi"})
    assert record.replay().position()["rows"][0] == "9y 8y"
    assert (record.to_json()["start"], record.to_json()["note"]) == (PRIMO, "hi")


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"format": 2}, "format 2"),
        ({"game": "uno"}, "Unknown game 'uno'"),
        ({"seed": "7"}, "'seed' must be a whole number"),
        ({"players": ["me"]}, "2 to 6 seats"),
        ({"actions": ["end", "draw"]}, "action 2, 'draw'"),
        ({"outcome": {"winners": [0], "scores": [0, -9]}}, "lead to an unfinished game"),
        ({"start": PRIMO | {"rules": {"jam": "end"}}}, "differs from the record"),
    ],
)
def test_a_bad_record_is_refused(changes, reason):
    with pytest.raises(BadInput, match=reason):
        Record.from_json(RECORD | changes).replay()


@pytest.mark.parametrize(
    ("rules", "reason"),
    [
        ({"colors": "any"}, "Did you mean 'colours'"),
        ({"colours": "red"}, "Allowed: any, same, alternate"),
        ({"top_count": 11}, "top_count cannot be 11"),
        ({"top_count": True}, "top_count cannot be True"),
        ({"preset": "boxed"}, "Unknown preset"),
    ],
)
def test_bad_rules_are_refused(rules, reason):
    with pytest.raises(BadInput, match=reason):
        new_game("primo", 2, 0, rules)


def test_an_option_overrides_its_preset():
    rules = new_game("pharao", 2, 0, {"trading": False, "preset": "full"}).rules
    assert (rules.trading, rules["thief_die"], rules.three_levels_from) == (False, True, 6)


@pytest.mark.parametrize("size", [0, 1, 2, 114])
@pytest.mark.parametrize("seed", [0, 7, 2**64 - 1])
def test_a_shuffle_draws_what_single_calls_would(size, seed):
    at_once, singly = Rng(seed), Rng(seed)
    cards, expected = list(range(size)), list(range(size))
    at_once.shuffle(cards)
    for last in range(size - 1, 0, -1):
        other = singly.below(last + 1)
        expected[last], expected[other] = expected[other], expected[last]
    assert (cards, at_once.seed) == (expected, singly.seed)
