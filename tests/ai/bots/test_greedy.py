"""Greedy is the yardstick: these tests pin each of its rules, and their order."""

import hashlib
from random import Random

import pytest

from cardhall.ai.bots.simple import Greedy, RandomBot
from cardhall.ai.games.pharao.builds import best_build, best_keep
from cardhall.engine.games.pharao.building import builds, keeps
from cardhall.engine.games.pharao.cards import DECK, count_cards
from cardhall.engine.games.pharao.pyramid import read_levels, read_pyramid
from tests.support.games import walk
from tests.support.positions import pharao, play, primo

NONE = [["", ""]] * 3


def choice(state):
    return str(Greedy().choose(state.view(state.to_move), Random(0)))


@pytest.mark.parametrize(
    ("state", "expected"),
    [
        (primo("5y|9y|9b|", "top 6b 10y 8y"), "top B 10y"),
        (primo("|5y|9y|9b", "4y 8b 11y take"), "play 8b C"),
        (primo("5y|||6b", "2y 11y take"), "play 11y B"),
        (primo("5y|6b|9y|10b|10y", "2y take"), "move C D"),
        (primo("7y 6y 5y|7b", "2y take top"), "take A"),
        (primo("5y", "2y top", piles=["", ""]), "top"),
        (primo("5y", "top top"), "top"),
        (primo("5y", "2y top"), "exchange 2y top"),
        (primo("5y", "2y top", laid=1), "end"),
        (primo("5y", "2y", moves=1), "end"),
    ],
)
def test_primo(state, expected):
    assert choice(state) == expected


@pytest.mark.parametrize(
    ("state", "expected"),
    [
        (pharao(own=["11/2", "88/9"]), "score b"),
        (pharao("2 2 4 4", pyramids=NONE, display="3 5 tax"), "take 5"),
        (pharao("1 1 2 2 3", pyramids=NONE, display="1 5 tax"), "take 1"),
        (pharao("6 6 7 2 2", pyramids=NONE, display="3 thief tax"), "draw"),
        (pharao("tax thief 5 2 2 2 2", phase="act"), "tax"),
        (pharao("thief 5 2 2 2 2", phase="act"), "thief 1a 6"),
        (pharao("5 2 2 2 2", phase="act"), "joker 1a 5"),
        (pharao("2 2 2 2 2 2", phase="act"), "build a 2222/333/44/5"),
        (pharao("1 1 1 2 2 3 4 4 5", pyramids=NONE, phase="act"), "build a 44/5"),
        (pharao("8 8 9 J", pyramids=NONE, phase="act"), "build a 88/9"),
        (pharao("8 8 9", phase="act", overseer=3), "build b 88/9"),
        (pharao("8 8 9", phase="act"), "end"),
        (pharao("1 1 4 4 4 7 9 pharaoh", pyramids=NONE, phase="act"), "discard 7"),
        (pharao("9 9 9 thief thief thief thief thief", pyramids=NONE, phase="act"), "discard 9"),
    ],
)
def test_pharao(state, expected):
    assert choice(state) == expected


def test_the_thief_goes_for_the_best_pyramid_and_takes_its_top_when_nothing_breaks_it():
    pyramids = [["", ""], ["11/2", ""], ["33333/444/5", ""]]
    assert choice(pharao("thief", pyramids=pyramids, phase="act")) == "thief 2a 5"


def test_it_always_defends():
    state = pharao("tax", phase="act")
    play(state, "tax")
    assert choice(state) == "pharaoh"


@pytest.mark.parametrize("old", [None, "33/4", "5555/6J", "222J/33/4", "88/9"])
def test_the_quick_best_build_matches_a_full_listing(old):
    old, rng = old and read_pyramid(old), Random(0)
    for _ in range(150):
        hand = count_cards(rng.sample(DECK, rng.randint(3, 14)))
        gains = [each for each in builds(old, hand) if not old or each.points > old.points]
        best = best_build(old, hand)
        if gains:
            assert best in gains
            assert (best.points, -best.size) == max((each.points, -each.size) for each in gains)
        else:
            assert best is None


@pytest.mark.parametrize("text", ["55J/6/7", "3/4", "1111/22/33/4", "JJ/J/5", "444/555/66/7"])
def test_the_quick_best_keep_matches_a_full_listing(text):
    broken = read_levels(text)
    best = best_keep(broken)
    assert (best.points if best else 0) == max((each.points for each in keeps(broken)), default=0)


def test_random_picks_the_kind_first():
    view, rng = primo().view(0), Random(0)
    kinds = [RandomBot().choose(view, rng).kind for _ in range(800)]
    assert {kind: round(kinds.count(kind) / 200) for kind in kinds} == {
        "play": 1,
        "move": 1,
        "exchange": 1,
        "end": 1,
    }


@pytest.mark.parametrize(
    ("game", "digest"), [("primo", "4ec20fcd7b657917"), ("pharao", "0225c1916ef63f83")]
)
def test_it_plays_the_games_that_it_played_in_the_first_release(game, digest):
    actions = [
        str(action) for seed in range(20) for _, action in walk(game, 3, seed, "greedy") if action
    ]
    assert hashlib.sha256("\n".join(actions).encode()).hexdigest()[:16] == digest
