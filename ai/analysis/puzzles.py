"""Reads and writes one-turn puzzles, and measures how close a player is to solving one."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from cardhall.ai import games
from cardhall.ai.analysis.reasons import required_school
from cardhall.ai.analysis.turns import after
from cardhall.ai.search.goal import Goal, solve
from cardhall.engine import Action, BadInput, Record, State, View, from_position
from cardhall.engine.core.fields import Fields
from cardhall.engine.core.messages import N_
from cardhall.engine.games import GAMES, find_game

FORMAT = 2
MOST_EDGES = 20_000
"""The largest move graph that a puzzle may have, so that a hint can quickly search all of it."""


@dataclass(frozen=True)
class Puzzle:
    """A position in which the player must reach a goal, or find the best line."""

    id: str
    grade: int
    """The difficulty, from 1 for the easiest."""
    position: dict[str, Any]
    goal: int
    """What the solution achieves, in cards shed or in points built."""
    solution: list[str]
    theme: str

    @property
    def game(self) -> str:
        return str(self.position["game"])

    @property
    def asks_for_goal(self) -> bool:
        """Whether reaching `goal` is the task. It is then the most that the turn allows."""
        return not required_school(self.game).theme(self.theme).facts

    def record(self) -> Record:
        """Returns a record that starts at the puzzle's position, and has no actions yet."""
        state = from_position(self.position)
        return Record(state.game, 0, ["greedy"] * state.players, state.rules, start=self.position)


def required_goal(game: str) -> Goal:
    """Returns what a game's puzzles ask for. Raises BadInput if it has no puzzles."""
    if (goal := games.TACTICS[game].goal) is None:
        raise BadInput("{game} has no puzzles.", game=GAMES[game].title)
    return goal


def solution_of(puzzle: Puzzle) -> tuple[Action, ...]:
    state, line = from_position(puzzle.position), list[Action]()
    for notation in puzzle.solution:
        line.append(state.parse(notation))
        state.advance(line[-1])
    return tuple(line)


def achieved(view: View, line: Sequence[Action]) -> int:
    """Returns what a sequence of actions achieves, such as the number of cards that it sheds.

    A last action that ends the turn or reveals a card is not counted.
    """
    start, quiet = _any_world(view), games.TACTICS[view.game].quiet
    reached = after(start, (action for action in line if action.kind in quiet))
    return required_goal(view.game).achieved(start, reached)


def can_go_on(view: View) -> bool:
    """Tells whether the player can still do anything in a puzzle but end the turn."""
    return bool(required_goal(view.game).steps(_any_world(view), 1))


def way_to_goal(view: View, line: Sequence[Action], goal: int) -> tuple[Action, ...]:
    """Returns the fewest actions that reach the goal after `line`, or none if it cannot be."""
    start = _any_world(view)
    best = solve(required_goal(view.game), after(start, line), MOST_EDGES, start)
    return best.line if best and best.achieved >= goal else ()


def _any_world(view: View) -> State:
    """Samples a state for the view. Any will do, since no hidden card matters in a puzzle."""
    return view.sample(Random(0))


@cache
def shipped_puzzles(game: str) -> tuple[Puzzle, ...]:
    """Returns the puzzles that come with a game, by theme and easiest first. There may be none."""
    file = Path(games.__file__).with_name(game) / "puzzles.json"
    return read_puzzles(json.loads(file.read_bytes())) if file.exists() else ()


def read_puzzles(data: object) -> tuple[Puzzle, ...]:
    """Reads a set of puzzles. Raises BadInput for anything else."""
    fields = Fields(data, N_("The set of puzzles"))
    fields.check_format(FORMAT)
    puzzles = (Fields(entry, N_("A puzzle")) for entry in fields.each("puzzles", dict))
    return tuple(
        Puzzle(
            id=puzzle.get("id", str),
            grade=puzzle.count("grade"),
            position=puzzle.get("position", dict),
            goal=puzzle.get("goal", int),
            solution=puzzle.each("solution", str),
            theme=puzzle.get("theme", str, _theme_of_goal(puzzle)),
        )
        for puzzle in puzzles
    )


def _theme_of_goal(puzzle: Fields) -> str:
    """Returns the theme that every puzzle of format 1 has."""
    game = Fields(puzzle.get("position", dict), N_("The position")).get("game", str)
    return required_school(find_game(game).name).themes[0].name


def write_puzzles(puzzles: Sequence[Puzzle]) -> str:
    """Writes puzzles as JSON, with one on each line, so that two sets are easy to compare."""
    lines = ",\n".join(json.dumps(asdict(puzzle)) for puzzle in puzzles)
    return f'{{"format": {FORMAT}, "puzzles": [\n{lines}\n]}}\n'
