"""The search over the rest of a turn."""

import pytest

from cardhall.ai.games import TACTICS
from cardhall.ai.search.evaluator import Evaluator
from cardhall.ai.search.sampler import Worlds
from cardhall.ai.search.tactics import Breadth
from cardhall.ai.search.turn_search import TurnSearch
from tests.support.positions import pharao


class HoldsANine(Evaluator):
    def values(self, seat, ends):
        return [float(end.state.hands[seat][9]) for end in ends]


def test_a_choice_before_the_draw_cannot_rest_on_the_card_drawn():
    """One world of two has a 9 on top of the deck."""
    worlds = [pharao("1", display="", deck=deck) for deck in ("9 2", "2 9")]
    breadth = Breadth(TACTICS["pharao"].candidates, 100)
    search = TurnSearch(TACTICS["pharao"], worlds[0], HoldsANine(), breadth)
    values = {str(key): it for key, it in search.values(worlds[0], Worlds(worlds.copy)).items()}
    assert values == pytest.approx({"draw": 0.5, "score a": 0.5}, abs=0.001)
