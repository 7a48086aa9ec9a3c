"""The shipped puzzles, and how they are found."""

import json
from collections import Counter, deque

import pytest

from cardhall.ai.analysis.judge import Verdict
from cardhall.ai.analysis.mining import mine
from cardhall.ai.analysis.puzzles import (
    achieved,
    read_puzzles,
    shipped_puzzles,
    solution_of,
    way_to_goal,
)
from cardhall.ai.analysis.reasons import required_school
from cardhall.ai.analysis.traps import judge_answer
from cardhall.ai.games import TACTICS
from cardhall.engine import from_position
from tests.support.paths import SAMPLES

pytestmark = pytest.mark.parametrize("game", ["primo", "pharao"])
MOST_LAYOUTS = 20_000


def figure(start, state):
    """What a goal counts, worked out apart from the code under test."""
    if start.game == "primo":
        return len(start.hands[start.turn]) - len(state.hands[start.turn])
    return sum(each.points for each in state.pyramids[start.turn] if each)


def layout(state):
    """Every card in its place. Only Primo's counts of the turn's actions are left out."""
    return (tuple(state.rows), state.hand) if state.game == "primo" else state.key()


def most_by_brute_force(start):
    """Over the engine's own legal actions. None if rows can be shuffled in too many ways."""
    most, seen, waiting = 0, {layout(start)}, deque([start])
    while waiting:
        if len(seen) > MOST_LAYOUTS:
            return None
        state = waiting.popleft()
        most = max(most, figure(start, state))
        for action in [] if state.outcome else state.legal_actions():
            if action.kind in TACTICS[start.game].quiet:
                (after := state.copy()).advance(action)
                if layout(after) not in seen:
                    seen.add(layout(after))
                    waiting.append(after)
    return most


def with_a_goal(game):
    return [puzzle for puzzle in shipped_puzzles(game) if puzzle.asks_for_goal]


def test_there_are_five_themes_or_more_with_25_puzzles_each(game):
    puzzles, themes = shipped_puzzles(game), required_school(game).themes
    counts = Counter(each.theme for each in puzzles)
    assert len({each.id for each in puzzles}) == len(puzzles)
    assert len(themes) >= 5
    assert all(counts[theme.name] >= 25 for theme in themes)
    assert Counter(each.grade for each in with_a_goal(game)) == dict.fromkeys(range(1, 6), 25)


def test_every_solution_is_legal(game):
    assert all(len(solution_of(each)) == len(each.solution) > 0 for each in shipped_puzzles(game))


def test_the_judge_accepts_the_solution_of_each_theme(game):
    last_of_theme = {each.theme: each for each in shipped_puzzles(game) if not each.asks_for_goal}
    for puzzle in last_of_theme.values():
        view = from_position(puzzle.position).view(puzzle.position["turn"])
        assert judge_answer(view, solution_of(puzzle)).verdict < Verdict.MISTAKE


@pytest.mark.parametrize("version", [1, 2])
def test_a_sample_set_opens(game, version):
    stored = json.loads((SAMPLES / f"puzzle-set-{version}-{game}.json").read_text())
    puzzles = read_puzzles(stored)
    assert [each.id for each in puzzles] == [each["id"] for each in stored["puzzles"]]
    assert all(map(solution_of, puzzles))
    assert all(each.asks_for_goal for each in puzzles) == (version == 1)


def test_each_solution_reaches_its_goal_and_greedy_does_not(game):
    tactics = TACTICS[game]
    for puzzle in with_a_goal(game):
        start, solved, greedy = (from_position(puzzle.position) for _ in range(3))
        for notation in puzzle.solution:
            solved.apply(solved.parse(notation))
        while (action := tactics.greedy(greedy)).kind in tactics.quiet:
            greedy.advance(action)
        assert figure(start, greedy) < figure(start, solved) == puzzle.goal


def test_a_hint_finds_the_rest_of_the_way_and_no_way_past_the_goal(game):
    puzzle = shipped_puzzles(game)[40]
    state = from_position(puzzle.position)
    view, begun = state.view(state.turn), solution_of(puzzle)[:1]
    rest = way_to_goal(view, begun, puzzle.goal)
    assert len(rest) == len(puzzle.solution) - 1
    assert achieved(view, [*begun, *rest]) == puzzle.goal
    assert way_to_goal(view, begun, puzzle.goal + 1) == ()


@pytest.mark.slow
def test_no_line_beats_a_goal(game):
    puzzles = with_a_goal(game)
    found = [(most_by_brute_force(from_position(each.position)), each.goal) for each in puzzles]
    searched = [(most, goal) for most, goal in found if most is not None]
    assert [most for most, _ in searched] == [goal for _, goal in searched]
    assert len(searched) > len(puzzles) * 3 / 4


@pytest.mark.slow
def test_mining_again_finds_shipped_puzzles(game):
    found = mine(game, 1, 1, lambda: None)
    assert [each.grade for each in found if each.asks_for_goal] == [1, 2, 3, 4, 5]
    assert {each.theme for each in found} == {each.name for each in required_school(game).themes}
    assert found[0] in shipped_puzzles(game)
