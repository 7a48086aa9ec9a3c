"""The line that a hint suggests."""

from random import Random

from cardhall.ai.analysis.hint import suggest
from cardhall.ai.bots.simple import Greedy
from tests.support.positions import pharao, primo


def line(bot, state):
    return list(map(str, suggest(bot, state.view(state.to_move), Random(0))))


def test_a_hint_stops_where_something_hidden_would_come_to_light():
    assert line(Greedy(), pharao(display="")) == ["score a", "draw"]
    assert line(Greedy(), primo("9y", "8y 7y 2b")) == ["play 8y A", "play 7y A", "end"]
