"""A card never passes for a number or a text: each such use gives the right answer, or raises."""

import copy
import json
import pickle

import numpy as np
import pandas as pd
import pytest

from cardhall.engine import new_game
from cardhall.engine.games import GAMES
from tests.support.positions import pharao


@pytest.fixture(params=GAMES)
def cards(request):
    """Returns one card of each kind, sorted."""
    return tuple(dict.fromkeys(new_game(request.param, 2, 7).view(None).unseen))


@pytest.mark.parametrize(
    "use",
    [
        int,
        float,
        json.dumps,
        lambda card: card + 1,
        lambda card: sum([card]),
        lambda card: range(30)[card],
        lambda card: f"{card:d}",
        lambda card: card > 4,
        lambda card: 4.5 >= card,  # noqa: SIM300
        lambda card: card == card.number,
        lambda card: card != np.int64(3),
        lambda card: str(card) in (card,),
        lambda card: np.array([card], dtype=int),
        lambda card: np.array([card]) > 4,
        lambda card: pd.Series([card]) == str(card),
        lambda card: pd.Series([card]).astype(float),
    ],
)
def test_a_card_refuses_to_be_a_number_or_a_text(cards, use):
    for card in cards:
        with pytest.raises((TypeError, ValueError)):
            use(card)


def test_the_refusal_says_what_to_write_instead():
    with pytest.raises(ValueError, match=r"The Card pharaoh .* 'pharaoh'.* str\(\).* card.number"):
        assert "pharaoh" in pharao("pharaoh").view(0).hand


def test_numpy_and_pandas_keep_the_cards(cards):
    assert np.array(cards).tolist() == list(cards)
    assert pd.DataFrame({"card": cards}).to_csv(index=False).split()[1:] == list(map(str, cards))
    assert pd.Series(cards * 2).value_counts().to_dict() == dict.fromkeys(cards, 2)


def test_cards_compare_sort_and_hash_among_themselves(cards):
    assert tuple(sorted(cards[1:] + cards[:1])) == cards
    assert cards[0] < cards[1] <= cards[1] != cards[2] > cards[0] >= cards[0]
    assert cards[0] not in (None, ())
    assert tuple(set(cards)) == cards  # so a bot that loops over a set repeats its choices
    assert f"{cards[0]:>4}" == str(cards[0]).rjust(4)


def test_a_copy_of_a_card_is_that_card(cards):
    assert pickle.loads(pickle.dumps(cards)) == copy.deepcopy(cards) == cards


def test_actions_and_pyramids_refuse_to_be_text_too():
    state = pharao("3 3 4", ["", ""], phase="act")
    build = state.parse("build a 33/4")
    with pytest.raises(ValueError, match="cannot be compared"):
        assert "end" in state.legal_actions()
    with pytest.raises(ValueError, match="cannot be compared"):
        assert build.pyramid == "33/4"
