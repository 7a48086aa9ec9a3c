from random import Random

import pytest

from cardhall.ai.bots import grandmaster
from cardhall.ai.games import TACTICS
from cardhall.ai.search.evaluator import Evaluator
from cardhall.ai.search.playout import play_turns
from cardhall.ai.search.replies import Replies
from cardhall.ai.search.sampler import Sampler
from cardhall.ai.search.turn_search import TurnSearch
from cardhall.engine import new_game
from tests.support.games import create, turn
from tests.support.positions import pharao, play, primo


def choice(state, **values):
    return str(
        create("grandmaster", state.game, **values).choose(state.view(state.to_move), Random(0))
    )


class FewCards(Evaluator):
    """It sees no danger on the table, and values a lost game at 0."""

    def values(self, seat, ends):
        states = [end.state.copy() for end in ends]
        for end, state in zip(ends, states, strict=True):
            play_turns(state, int(end.action is None), TACTICS["primo"].greedy)
        return [
            state.outcome.share(seat) if state.outcome else 0.5 - 0.01 * state.cards_left(seat)
            for state in states
        ]


def test_the_replies_show_a_danger_that_the_first_value_misses():
    """Laying the 8 lets another go out with 7 and 6."""
    state = primo("9y", hands=["8y 2y 2b", "7y 6y"], piles=["", ""])
    tactics, best = TACTICS["primo"], []
    for lines in (0, 4):
        replies = Replies(tactics, FewCards(), lines)
        worlds = Sampler(state.view(0), Random(0)).worlds(2)
        values = TurnSearch(tactics, state, replies, 100).values(state, worlds)
        best.append(str(max(values, key=values.get)))
    assert best == ["play 8y A", "end"]


def test_every_opponent_replies_once():
    class Turns(FewCards):
        def values(self, seat, ends):
            reached.update(end.state.turn for end in ends if end.action is None)
            return super().values(seat, ends)

    reached, state = (
        set(),
        primo("9y", hands=["8y 2y 2b", "3y 3b", "4y 4b", "5y 5b"], piles=[""] * 4),
    )
    replies = Replies(TACTICS["primo"], Turns(), 4)
    worlds = Sampler(state.view(0), Random(0)).worlds(2)
    TurnSearch(TACTICS["primo"], state, replies, 100).values(state, worlds)
    assert reached == {3}


def test_it_does_not_open_the_way_for_the_last_cards_that_it_knows_of():
    state = primo("9y|4y", hands=["8y 3y 11y", "7y 6y"], piles=["", ""])
    assert "play 8y A" not in turn(state, create("grandmaster", "primo", replies=4, samples=2))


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


@pytest.mark.parametrize(("game", "lines"), [("primo", [4]), ("pharao", [])])
def test_a_bot_made_without_a_game_tries_as_many_replies_as_suit_it(monkeypatch, game, lines):
    tried = []
    monkeypatch.setattr(grandmaster, "Replies", lambda *given: tried.append(given[2]) or given[1])
    grandmaster.Grandmaster().analyse(new_game(game, 2, 1).view(0), Random(0))
    assert tried == lines
