import json

import pytest

from cardhall.engine import BadInput, Record
from tests.support.paths import SAMPLES
from tests.support.positions import PRIMO

RECORD = {"format": 1, "game": "primo", "seed": 7, "players": ["You", "greedy"], "actions": ["end"]}


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("record-*.json")), ids=lambda path: path.stem)
def test_stored_records_replay_and_are_written_back_whole(path):
    """These pin the deal, every shuffle, tax and die. They must never be regenerated."""
    data = json.loads(path.read_text())
    record = Record.from_json(data)
    assert record.outcome is not None
    end = record.replay().outcome
    assert (end and end.scores) == (None if "forfeit" in path.stem else record.outcome.scores)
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
        ({"format": 3}, "format 3"),
        ({"game": "uno"}, "Unknown game 'uno'"),
        ({"seed": "seven"}, "'seed' must be a whole number"),
        ({"players": ["me"]}, "2 to 6 seats"),
        ({"actions": ["end", "draw"]}, "action 2, 'draw'"),
        ({"outcome": {"winners": [0], "scores": [0, -9]}}, "lead to an unfinished game"),
        ({"start": PRIMO | {"rules": {"jam": "end"}}}, "differs from the record"),
    ],
)
def test_a_bad_record_is_refused(changes, reason):
    with pytest.raises(BadInput, match=reason):
        Record.from_json(RECORD | changes).replay()
