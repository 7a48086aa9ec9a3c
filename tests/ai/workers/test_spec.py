import pytest

from cardhall.ai import Bot, param
from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import BadInput
from cardhall.tournaments.config.strategies import Strategies


class Dial(Bot):
    """Has one of everything."""

    haste: float = param(0.9, low=0.0, high=1.0)
    tries: int = param(3, low=1)
    bold: bool = param(False)
    mood: str = param("calm", choices=["calm", "wild"])

    def choose(self, view, rng):
        return view.legal_actions()[0]


class Keeper(Dial):
    def __init__(self):
        self.tries_left = self.tries


STRATEGIES = Strategies()


def read(**table):
    table = {"strategy": f"{__name__}:Dial", "trusted": True} | table
    return BotSpec.of("it", STRATEGIES.find(table)).configured(table)


def test_parameters_are_attributes():
    assert (Dial().haste, Dial(haste=0.2).haste) == (0.9, 0.2)


def test_values_may_be_written_as_text():
    values = read(haste="1", tries="2", bold="True", mood="Wild").values("primo")
    assert values == {"haste": 1.0, "tries": 2, "bold": True, "mood": "wild"}


def test_a_value_for_one_game_wins_in_that_game():
    spec = read(tries=5, games={"primo": {"tries": 7}})
    assert (spec.create("primo").tries, spec.create("pharao").tries) == (7, 5)


def test_a_bots_own_init_sees_its_parameters():
    assert read(strategy=f"{__name__}:Keeper", tries=8).create("primo").tries_left == 8


def test_the_docstring_is_the_default_description():
    assert read().description == "Has one of everything."


@pytest.mark.parametrize(
    ("table", "reason"),
    [
        ({"haste": 2}, "haste must be a number from 0 to 1, not 2"),
        ({"haste": float("nan")}, "haste must be"),
        ({"tries": float("inf")}, "tries must be"),
        ({"tries": 1.5}, "a whole number, 1 or more"),
        ({"tries": True}, "tries must be"),
        ({"bold": 2}, "true or false"),
        ({"hast": 1}, "Did you mean 'haste'"),
        ({"games": {"uno": {}}}, "Unknown game"),
        ({"strategy": "lookahead", "games": {"primo": {"standing": 1}}}, "only for another game"),
        ({"strategy": "gready"}, "Did you mean 'greedy'"),
        ({"strategy": "nowhere.py:X"}, "nowhere.py cannot be read"),
        ({"strategy": "no.such.module:X"}, "cannot be loaded"),
        ({"strategy": f"{__name__}:Dail"}, "Known: Dial, Keeper"),
    ],
)
def test_a_bad_bot_is_refused(table, reason):
    with pytest.raises(BadInput, match=reason):
        read(**table)
