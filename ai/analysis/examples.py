"""Chooses, among the shipped puzzles, the positions that show an idea."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from cardhall.ai.analysis.hint import suggest
from cardhall.ai.analysis.puzzles import Puzzle, shipped_puzzles, solution_of
from cardhall.ai.analysis.reasons import Reason, reason_for, required_school
from cardhall.ai.analysis.turns import after
from cardhall.ai.bots.simple import Greedy
from cardhall.engine import Action, View, from_position


class Example(NamedTuple):
    """A puzzle in which `greedy`'s line breaks an idea."""

    puzzle: Puzzle
    view: View
    lines: tuple[tuple[Action, ...], tuple[Action, ...]]
    """The line of `greedy`, and the solution."""
    reason: Reason


def examples_of(game: str, idea: str) -> Iterator[Example]:
    """Yields the examples of an idea, the easiest first."""
    school = required_school(game)
    themes = [theme.name for theme in school.themes if theme.idea == idea]
    puzzles = [puzzle for puzzle in shipped_puzzles(game) if puzzle.theme in themes]
    for puzzle in sorted(puzzles, key=lambda puzzle: (puzzle.grade, not puzzle.asks_for_goal)):
        view = from_position(puzzle.position).view(puzzle.position["turn"])
        solution = solution_of(puzzle)
        if puzzle.asks_for_goal:  # such a solution stops at the goal, before the turn's end
            world = after(view.sample(Random(0)), solution)
            solution += suggest(Greedy(), world.view(view.to_move), Random(0))
        lines = suggest(Greedy(), view, Random(0)), solution
        reason = reason_for(view, *lines)
        if reason and reason.idea == idea and not school.fact(reason.fact).is_neutral:
            yield Example(puzzle, view, lines, reason)
