"""The public functions for bot authors."""

import ast
from pathlib import Path
from random import Random

import networkx as nx
import pytest

from cardhall.ai import Bot, toolkit
from cardhall.ai.toolkit import (
    candidates,
    evaluate,
    greedy,
    load_bot,
    move_graph,
    play_game,
    playout,
)
from cardhall.engine import BadInput, IllegalAction, from_position, new_game
from cardhall.tournaments.config.merged import Config
from tests.support.paths import ROOT
from tests.support.positions import primo_position

both_games = pytest.mark.parametrize("game", ["primo", "pharao"])
EXAMPLES = ["heuristic", "playouts", "graph"]


@both_games
def test_a_game_repeats_and_its_record_has_every_state(game):
    record = play_game(game, ["greedy", load_bot("random")], 3, {"preset": "full"})
    assert record == play_game(game, ["greedy", load_bot("random")], 3, {"preset": "full"})
    assert record.state_at(len(record.actions)).outcome == record.outcome
    state = record.state_at(5)
    state.apply(state.parse(record.actions[5]))
    assert state.key() == record.state_at(6).key() != record.state_at(5).key()
    with pytest.raises(BadInput, match="states from 0 to"):
        record.state_at(-1)


@both_games
def test_equal_keys_mean_equal_positions(game):
    state, rng, seen = new_game(game, 3, 2, {"preset": "full"}), Random(0), {}
    for _ in range(150):
        for each in (state, from_position(state.position()), state.view(0).sample(rng)):
            assert seen.setdefault(each.key(), each.position()) == each.position()
        assert state.key() == from_position(state.position()).key()
        state.apply(rng.choice(candidates(state)))
        if state.outcome:
            break


def test_a_view_draws_only_what_its_seat_knows():
    state = from_position(primo_position("9y 8b", hands=["7y", "5b"], piles=["", "12y"]))
    assert all(card in str(state) for card in ("9y 8b", "7y", "5b", "12y"))
    drawn = str(state.view(0))
    assert [card in drawn for card in ("9y 8b", "7y", "5b", "12y")] == [True, True, False, False]


@both_games
def test_a_playout_plays_as_greedy_does(game):
    state, by_hand = new_game(game, 3, 1), new_game(game, 3, 1)
    playout(state, turns=2)
    assert state.turn == 2
    playout(state)
    while not by_hand.outcome:
        by_hand.apply(greedy(by_hand.view(by_hand.to_move)))
    assert (state.outcome, candidates(state)) == (by_hand.outcome, [])
    assert [evaluate(state, seat) for seat in range(3)] == [*map(state.outcome.share, range(3))]


@both_games
def test_a_graph_has_legal_edges_from_the_present(game):
    graph = move_graph(new_game(game, 2, 1).view(0), Random(0))
    assert nx.descendants(graph, 0) == set(graph) - {0} != set()
    for node, _, action in graph.edges(data="action"):
        assert action in graph.nodes[node]["state"].legal_actions()


@both_games
def test_every_path_of_a_graph_leads_to_the_state_of_its_node(game):
    record = play_game(game, ["greedy", "greedy"], 0)
    for step in range(0, 30, 3):
        state = record.state_at(step)
        graph = move_graph(state.view(state.to_move), Random(1))
        for node, child, action in graph.edges(data="action"):
            after = graph.nodes[node]["state"].copy()
            after.apply(action)
            assert after.key() == graph.nodes[child]["state"].key()


@both_games
def test_greedys_action_is_always_a_candidate(game):
    state = new_game(game, 3, 0)
    while not state.outcome:
        assert greedy(state) in candidates(state)
        state.apply(greedy(state))


@both_games
def test_the_value_favours_the_winner_and_leaves_the_state_alone(game):
    right = 0
    for seed in range(10):
        record = play_game(game, ["greedy", "greedy"], seed)
        state = record.state_at(len(record.actions) * 4 // 5)
        before, values = state.key(), [evaluate(state, seat) for seat in (0, 1)]
        assert (state.key(), all(0 <= each <= 1 for each in values)) == (before, True)
        right += values.index(max(values)) in record.outcome.winners
    assert right >= 8


def test_the_value_of_a_turn_that_is_about_to_end_is_masters():
    record = play_game("primo", ["greedy", "greedy"], 1)
    state = record.state_at(record.actions.index("end"))
    values = load_bot("master").analyse(state.view(state.to_move), Random(0))
    assert evaluate(state, state.to_move) == pytest.approx(values[greedy(state)])


def test_the_tools_work_in_a_game_with_only_a_greedy_policy(third_game):
    state = new_game("tricks", 2, 1)
    assert greedy(state) in candidates(state)
    assert "seat 0 to move" in str(state)
    assert 0 <= evaluate(state, 0) <= 1 < len(move_graph(state.view(0), Random(0)))
    assert play_game("tricks", ["lookahead", "random"], 1).outcome


@both_games
def test_a_loaded_built_in_is_the_configs(game):
    view = new_game(game, 2, 4).view(0)
    bots = load_bot("Lookahead"), Config().bot("lookahead").create(game)
    assert bots[0].analyse(view, Random(0)) == bots[1].analyse(view, Random(0))


def test_a_file_is_loaded_with_its_helpers(own_bot):
    folder = own_bot("it", "import helper\nreturn helper.ANSWER", helper="ANSWER = 'end'")
    for strategy in (f"{folder}/bot.py", f"{folder}/bot.py:It", Path(folder, "bot.py")):
        assert load_bot(strategy).choose(None, None) == "end"


class Flying(Bot):
    def choose(self, view, rng):
        return "fly"


@pytest.mark.parametrize(
    ("call", "reason"),
    [
        (lambda state: load_bot("mastr"), "Did you mean 'master'"),
        (lambda state: load_bot("master", samples=0), "samples must be"),
        (lambda state: load_bot("gone.py"), "cannot be read"),
        (lambda state: play_game("primo", ["greedy"], 1), "2 to 6 seats"),
        (lambda state: play_game("primo", [Flying, Flying], 1), "instance of Bot"),
        (lambda state: candidates(state.view(0)), "view.sample"),
        (lambda state: greedy(state.view(1)), "not your turn"),
        (lambda state: evaluate(state, 2), "no seat 2"),
        (lambda state: playout(state, lambda _: "fly"), "fly"),
        (lambda state: playout(state, turns=-1), "0 or more"),
        (lambda state: move_graph(state, Random(0)), "takes a view"),
        (lambda state: move_graph(state.view(0), 1), "random.Random"),
    ],
)
def test_a_mistake_is_named(call, reason):
    with pytest.raises(BadInput, match=reason):
        call(new_game("primo", 2, 1))


def test_an_illegal_action_comes_with_its_position():
    with pytest.raises(IllegalAction) as refusal:
        play_game("primo", [Flying(), "greedy"], 1)
    assert "Flying chose 'fly' at action 1:\nprimo: seat 0" in refusal.value.__notes__[0]


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_is_short_and_public_and_plays_both_games(name):
    source = (path := ROOT / "examples" / f"{name}.py").read_text()
    imports = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.ImportFrom)]
    used = {node.module for node in imports if node.module.startswith("cardhall")}
    assert used <= {"cardhall.ai", toolkit.__name__, "cardhall.engine"}
    assert len(source.splitlines()) < 60
    bot = load_bot(str(path), **({} if name == "heuristic" else {"samples": 1}))
    for game in ("primo", "pharao"):
        assert play_game(game, [bot, "random"], 1).outcome.winners == (0,)


def test_the_planner_is_short_and_public_and_answers_with_a_whole_turn():
    source = (path := ROOT / "examples" / "planner.py").read_text()
    imports = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.ImportFrom)]
    used = {node.module for node in imports if node.module.startswith("cardhall")}
    assert (used, len(source.splitlines()) < 80) == ({"cardhall.ai", toolkit.__name__}, True)
    bot = load_bot(str(path), samples=1)
    record = play_game("primo", [bot, "random"], 1)
    assert record.outcome.winners == (0,)
    line = bot.choose(record.opening().view(0), Random(0))
    assert (len(line) > 1, line[-1]) == (True, "end")


@pytest.mark.slow
@both_games
def test_the_playouts_example_plays_whole_games(cardhall, game):
    duel = cardhall("duel", game, ROOT / "examples" / "playouts.py", "greedy --deals 1 --json")
    assert (duel["games"] > 0, duel["faults"]) == (True, 0)
