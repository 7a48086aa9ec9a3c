"""A spelling means the same in every place that reads a value."""

import pytest

from cardhall.ai import param
from cardhall.engine import BadInput, new_game
from cardhall.engine.core.fields import Fields
from cardhall.tournaments.config.tournament import TournamentConfig
from cardhall.tui.preferences import Preferences

TOURNAMENT = {"game": "primo", "bots": []}
SWITCH_READERS = [
    lambda given: new_game("pharao", 2, 0, {"trading": given}).rules["trading"],
    lambda given: param(False).read("bold", given),
    lambda given: Preferences.read({"ascii": given}).ascii,
]
WHOLE_NUMBER_READERS = [
    lambda given: new_game("primo", 2, 0, {"top_count": given}).rules["top_count"],
    lambda given: param(1).read("depth", given),
    lambda given: TournamentConfig.read(TOURNAMENT | {"seed": given}).seed,
    lambda given: Fields({"seed": given}, "The record").get("seed", int),
]


@pytest.mark.parametrize("read", SWITCH_READERS)
def test_every_switch_takes_the_same_spellings(read):
    assert all(read(given) is True for given in (True, "true", " Yes ", "ON", 1, "1"))
    assert all(read(given) is False for given in (False, "False", "no", "off", 0, "0"))
    for given in ("y", "t", "n", "f", "", 2, "ja", [True]):
        with pytest.raises(BadInput, match="must be true or false"):
            read(given)


@pytest.mark.parametrize("read", WHOLE_NUMBER_READERS)
def test_every_whole_number_takes_the_same_spellings(read):
    assert {repr(read(given)) for given in (4, "4", " +4 ", 4.0, "4.0", "4e0", "04")} == {"4"}
    for given in (True, 4.5, "", "four", "nan", "inf", "1e30", [4], "9" * 5000):
        with pytest.raises(BadInput, match="must be"):
            read(given)
    with pytest.raises(BadInput, match="with a point, and no comma"):
        read("4,0")


@pytest.mark.parametrize("read", WHOLE_NUMBER_READERS[1:])
def test_a_large_whole_number_keeps_every_digit(read):
    assert read(str(2**64 + 1)) == 2**64 + 1


def test_a_choice_among_numbers_is_made_by_value():
    assert param(0.5, choices=[0.5, 1.0]).read("rate", "1") == 1.0
