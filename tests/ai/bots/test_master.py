import subprocess
import sys
from random import Random

import pytest

from cardhall.ai.games import TACTICS
from cardhall.ai.learning import network
from cardhall.ai.learning.inputs import count_inputs
from cardhall.ai.search.turn_search import TurnSearch
from cardhall.engine import from_position, new_game
from tests.support.games import create, turn, walk
from tests.support.positions import pharao, primo
from tests.support.referees import REFEREES

NONE = [["", ""]] * 3


@pytest.mark.parametrize("game", TACTICS)
@pytest.mark.parametrize("preset", ["standard", "full"])
def test_an_appraiser_offers_legal_choices_and_sees_no_hidden_card(game, preset):
    """In training it is given the true state, and not a sample."""

    def seen_in(state):
        encoder = TACTICS[game].training.encoder(state)
        choices = encoder.choices(state, None)
        ends = [encoder.inputs(state, it) for it in choices if encoder.ends_turn(state, it)]
        assert all(len(inputs) == count_inputs(game) for inputs in ends)
        return encoder.key(state), choices, ends

    for number, (state, action) in enumerate(walk(game, 3, 1, rules={"preset": preset})):
        if action and state.turn == state.to_move:
            other = REFEREES[game].reshuffle(state.position(), state.turn, Random(number))
            seen = seen_in(state)
            assert seen == seen_in(from_position(other))
            assert all(state.parse(str(choice)) == choice for choice in seen[1])


def test_a_choice_before_the_draw_cannot_rest_on_the_card_drawn():
    """Only a 9 in hand counts, and one world of two has it on top of the deck."""
    worlds = [pharao("1", display="", deck=deck) for deck in ("9 2", "2 9")]

    def evaluate(inputs):
        ends = network.as_rows(inputs, count_inputs("pharao")).tolist()
        return [float(end in with_a_nine) for end in ends]

    encoder, with_a_nine = TACTICS["pharao"].training.encoder(worlds[0]), []
    for line in (["draw"], ["score a", "draw"]):
        state = worlds[0].copy()
        for action in line:
            state.apply(state.parse(action))
        with_a_nine.append(encoder.inputs(state, state.parse("end")))
    search = TurnSearch(TACTICS["pharao"], worlds[0], evaluate, 100)
    values = {str(key): value for key, value in search.values(worlds[0], lambda: worlds).items()}
    assert values == pytest.approx({"draw": 0.5, "score a": 0.5}, abs=0.001)


def test_it_completes_a_row_in_several_moves_to_free_a_slot():
    rows = "13y 12y 11y 10y 9y 8y|9b 8b 7b 6b 5b 4b|5y 4y 3y 2y 1y|1b|1b|1y"
    actions = turn(primo(rows, "13b", piles=["", ""]), create("master", "primo"))
    assert actions == ["move B A", "move C A", "play 13b A"]


def test_it_never_returns_to_a_position_within_a_turn():
    bot, state = create("master", "primo"), new_game("primo", 2, 5)
    while not state.outcome:
        seat, seen = state.turn, []
        while state.turn == seat and not state.outcome:
            assert (state.rows, state.hand) not in seen
            seen.append((list(state.rows), state.hand))
            state.apply(bot.choose(state.view(seat), Random(0)))


def test_it_takes_the_card_that_makes_a_great_pyramid():
    state = pharao("6 6 6 7 7 1 2", pyramids=NONE, display="1 3 8")
    assert turn(state, create("master", "pharao"))[0] == "take 8"


def test_seating_it_leaves_numpy_to_the_worker():
    code = (
        "import sys; from cardhall.ai.hosting.spec import BotSpec;"
        "BotSpec.of('it', 'master').checksum('primo');"
        "print('numpy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


@pytest.mark.slow
@pytest.mark.parametrize("game", TACTICS)
def test_it_beats_lookahead(cardhall, game):
    duel = cardhall(f"duel {game} master lookahead --seats 2 --deals 200 --json")
    assert duel["win_share_interval"][0] > 0.5
