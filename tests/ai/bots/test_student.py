"""The bot that plays by the ideas."""

from itertools import islice
from random import Random

import pytest

from cardhall.ai.analysis.reasons import required_school
from cardhall.engine.games import GAMES
from tests.support.games import create, walk

IDEAS = [(game, idea.name) for game in GAMES for idea in required_school(game).ideas]


def views_of(game, deal):
    for state, action in walk(game, GAMES[game].usual_seats, deal, "greedy"):
        if action:
            yield state.view(state.to_move)


@pytest.mark.parametrize(("game", "idea"), IDEAS)
def test_each_switch_changes_a_choice(game, idea):
    whole, lacking = create("student", game), create("student", game, **{idea: False})
    views = (view for deal in range(20) for view in views_of(game, deal))
    assert any(whole.choose(view, Random(0)) != lacking.choose(view, Random(0)) for view in views)


@pytest.mark.parametrize("game", GAMES)
def test_a_choice_is_legal_and_owes_nothing_to_chance_or_hidden_cards(game):
    student = create("student", game)
    for view in islice(views_of(game, 1), 60):
        choice = student.choose(view, Random(0))
        view.check(choice)
        assert student.choose(view.sample(Random(1)).view(view.seat), Random(2)) == choice
