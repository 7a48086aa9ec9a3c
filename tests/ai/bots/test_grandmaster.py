from random import Random

import pytest

from cardhall.ai.bots.grandmaster import Grandmaster
from cardhall.ai.toolkit import load_bot
from cardhall.engine import BadInput, new_game
from tests.support.games import create, turn
from tests.support.positions import pharao, play, primo


def choice(state, **values):
    return str(
        create("grandmaster", state.game, **values).choose(state.view(state.to_move), Random(0))
    )


def test_it_does_not_open_the_way_for_the_last_cards_that_it_knows_of():
    state = primo("9y|4y", hands=["8y 3y 11y", "7y 6y"], piles=["", ""])
    assert "play 8y A" not in turn(state, create("grandmaster", "primo", effort=2, samples=2))


def robbed(theft):
    pyramids = [["", ""], ["11/2", "6666/777/88/9"], ["", ""]]
    hands = ["thief thief 1 3 4 5", "pharaoh 1 1 2 2 3 3", "1 2 3 4 5 5 4"]
    deck = "2 2 3 3 4 4 5 5 6 6 7 7 1 1 3 4"
    state = pharao(hands=hands, pyramids=pyramids, deck=deck, phase="act", overseer=4)
    play(state, theft)
    return state


def test_it_spends_a_pharaoh_on_a_great_pyramid():
    assert choice(robbed("thief 1b 6")) == "pharaoh"


def test_it_saves_its_pharaoh_from_a_small_theft_where_master_does_not():
    state = robbed("thief 1a 2")
    assert (choice(state), choice(state, answers=False)) == ("allow", "pharaoh")


def two_hands(first, second):
    """With no other card in the game, each seat knows the other's hand."""
    table = {"pyramids": [["", ""]] * 2, "scores": [0, 0], "display": "", "deck": ""}
    return pharao(hands=[first, second], phase="act", rules={"trading": True}, **table)


def test_it_asks_for_the_card_that_it_needs_and_not_again_once_refused():
    state = two_hands("6 6 6 7 7 4", "8 3 3")
    assert choice(state) == "offer 1 4 for 8"
    play(state, "offer 1 4 for 8", "decline")
    assert not choice(state).endswith("for 8")


@pytest.mark.parametrize(
    ("hands", "offer", "answer"),
    [
        (("8 1 1", "6 6 6 7 7 2"), "offer 1 8 for 2", "accept"),
        (("6 6 6 7 7 2", "8 1 1"), "offer 1 2 for 8", "decline"),
    ],
)
def test_it_answers_an_offer_by_who_gains_more(hands, offer, answer):
    state = two_hands(*hands)
    play(state, offer)
    assert choice(state) == answer


@pytest.mark.parametrize(("game", "rolls_out"), [("primo", True), ("pharao", False)])
def test_a_bot_made_without_a_game_has_the_effort_that_suits_it(game, rolls_out):
    views = [new_game(game, 2, seed).view(0) for seed in range(4)]
    usual, plain = (
        [bot.analyse(view, Random(0)) for view in views]
        for bot in (Grandmaster(), Grandmaster(effort=0))
    )
    assert (usual != plain) == rolls_out


def test_it_tries_the_moves_that_master_leaves_out():
    pyramids = [["", ""], ["3333/444/55/6", "111/22/3"], ["55J/66/7", ""]]
    state = pharao(hands=["thief tax 2 2 2 2 3 3", "1", "1"], pyramids=pyramids, phase="act")
    tried = {
        bot: set(map(str, create(bot, "pharao", samples=2).analyse(state.view(0), Random(0))))
        for bot in ("master", "grandmaster")
    }
    wanted = {str(it) for it in state.legal_actions() if it.kind in ("thief", "tax", "build")}
    assert tried["master"] == {"tax"}
    assert tried["grandmaster"] >= wanted


def test_a_stored_bot_may_still_name_inference(cardhall, home):
    table = '[bots.old]\nstrategy = "grandmaster"\ninference = true\ngames.primo.inference = false'
    (home / "config.toml").write_text(table)
    assert "old" in cardhall("bots").stdout
    assert vars(load_bot("grandmaster", inference=True)) == vars(Grandmaster(inference=True)) == {}
    with pytest.raises(BadInput, match="Unknown parameter 'inference'"):
        load_bot("master", inference=True)
