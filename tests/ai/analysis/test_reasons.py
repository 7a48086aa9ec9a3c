"""The reason why one line is better than another, and the rollouts that let a player check it."""

import json
from itertools import islice

import pytest

from cardhall.ai.analysis.examples import examples_of
from cardhall.ai.analysis.play_out import play_out
from cardhall.ai.analysis.reasons import reason_for, required_school
from cardhall.ai.analysis.traps import GRANDMASTER
from cardhall.ai.analysis.turns import own_turns, turns_of
from cardhall.engine import Record
from cardhall.engine.games import GAMES
from cardhall.tui.games import PRESENTERS
from cardhall.tui.text.names import PlayerNames
from tests.support import stated_facts
from tests.support.paths import SAMPLES
from tests.support.positions import primo

IDEAS = [(game, idea.name) for game in GAMES for idea in required_school(game).ideas]


def line_of(state, *notations):
    state, line = state.copy(), []
    for notation in notations:
        line.append(state.parse(notation))
        state.apply(line[-1])
    return tuple(line)


@pytest.mark.parametrize(("game", "idea"), IDEAS)
def test_a_stated_fact_is_true_of_one_line_and_not_of_the_other(game, idea):
    examples = list(islice(examples_of(game, idea), 4))
    assert len(examples) >= 2  # the strategy page shows one, and sets up another
    for _puzzle, view, lines, reason in examples:
        names = PlayerNames(["Ada", "Ben", "Cy", "Di"][: view.players], view.to_move)
        words = PRESENTERS[game].tell_reason(view, lines, reason, names)
        assert stated_facts.holds(words, view, *lines), words
        assert not stated_facts.holds(words, view, lines[1], lines[1]), words


def test_two_orders_of_the_same_cards_have_no_reason():
    state = primo("9y|5b", "8y 4b 1y")
    one = line_of(state, "play 8y A", "play 4b B", "end")
    other = line_of(state, "play 4b B", "play 8y A", "end")
    assert reason_for(state.view(0), one, other) is None


def test_both_lines_are_played_out_on_the_same_deals():
    state = primo("9y", hands=["8y 7y", "8b"], piles=["", ""])
    wins, passes = line_of(state, "play 8y A", "play 7y A"), line_of(state, "end")
    shares = play_out(GRANDMASTER, state.view(0), [wins, passes, passes], range(6))
    assert [won for won, _, _ in shares] == [1] * 6
    assert all(first == second for _, first, second in shares)


def test_a_stand_ins_decisions_are_not_the_players():
    record = Record.from_json(json.loads((SAMPLES / "record-1-primo-standard.json").read_text()))
    turns = list(turns_of(record))
    stand_in = range(turns[2].moments[0].step, turns[3].moments[0].step)
    own = [(turn.seat, turn.number) for turn in own_turns(record, stand_in)]
    assert own == [(turn.seat, turn.number) for turn in [*turns[:2], *turns[3:]]]


def test_a_pass_is_told_what_could_have_been_shed_although_it_also_leaves_a_slot_open():
    state = primo("9y|8b", "1y 2y")
    better = line_of(state, "move B A", "play 2y B", "play 1y B", "end")
    assert reason_for(state.view(0), line_of(state, "end"), better).fact == "shed"
