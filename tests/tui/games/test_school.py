"""The strategy pages, and the cards that a seat could know."""

from collections import Counter
from itertools import islice
from random import Random

import pytest

from cardhall.ai.analysis.reasons import required_school
from cardhall.tournaments.storage.paths import strategy_page
from cardhall.tui.games import PRESENTERS
from cardhall.tui.text.names import PlayerNames
from tests.support.examples import page_with_pictures
from tests.support.games import walk

pytestmark = pytest.mark.parametrize("game", PRESENTERS)


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_pictures_of_a_page_are_those_that_the_app_draws(game, language):
    page = strategy_page(game, language).read_text(encoding="utf-8")
    assert page == page_with_pictures(game, language), "Run `make pictures`."


def test_a_page_states_each_rule_as_student_has_it(game):
    page = " ".join(strategy_page(game, "en").read_text(encoding="utf-8").split())
    for idea in required_school(game).ideas:
        assert f"## {idea.label} **{idea.rule}**" in page


def test_the_known_cards_are_the_same_wherever_the_hidden_cards_are(game):
    known_cards, names = PRESENTERS[game].known_cards, PlayerNames(["Ada", "Ben", "Cy"], 0)
    seen = Counter()
    for state, _action in islice(walk(game, 3, 1), 0, None, 10):
        view = state.view(0)
        known = known_cards(view, names)
        assert known == known_cards(view.sample(Random(1)).view(0), names)
        assert all(count >= 0 for _face, count in known.unseen)
        seen[bool(known.places)] += 1
    assert seen[True]
