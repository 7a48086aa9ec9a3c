from collections import Counter
from random import Random

import pytest

from cardhall.ai.games import TACTICS
from cardhall.engine.games import GAMES
from tests.support.games import create, walk


def decisions(game, games=1):
    for seed in range(games):
        for state, action in walk(game, GAMES[game].usual_seats, seed, "greedy"):
            if action:
                yield state.view(state.to_move), action


@pytest.mark.parametrize("game", GAMES)
def test_one_who_overlooks_everything_only_leaves_things_undone(game):
    bot, instead = create("character", game, care=0, overlook=1), Counter()
    for view, greedy in decisions(game, games=3):
        action = bot.choose(view, Random(0))
        view.check(action)
        instead[action.kind] += action != greedy
    assert set() < set(+instead) <= {"end", "draw", "discard"}


@pytest.mark.parametrize(("game", "name"), [("primo", "moves"), ("pharao", "tall_pyramids")])
def test_a_liking_shows_in_what_it_chooses(game, name):
    [habit] = (each for each in TACTICS[game].habits if each.name == name)
    views = [view for view, action in decisions(game) if habit.shows(view, action)][:5]
    fond, averse = (create("character", game, **{name: liking}) for liking in (1, -1))
    assert views
    assert all(habit.shows(view, fond.choose(view, Random(0))) for view in views)
    assert not any(habit.shows(view, averse.choose(view, Random(0))) for view in views)
