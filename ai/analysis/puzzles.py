"""A puzzle, how far a line gets in it, and the set of them that comes with a game."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from cardhall.ai import games
from cardhall.ai.analysis.turns import after
from cardhall.ai.search.goal import Goal, solve
from cardhall.engine import Action, BadInput, Record, State, View, from_position
from cardhall.engine.core.fields import Fields
from cardhall.engine.core.messages import N_
from cardhall.engine.games import GAMES

FORMAT = 1
MOST_EDGES = 20_000
"""No puzzle has a larger move graph, so that a hint can search all of it at once."""


@dataclass(frozen=True)
class Puzzle:
    id: str
    grade: int
    """From 1, the easiest."""
    position: dict[str, Any]
    goal: int
    solution: list[str]

    def record(self) -> Record:
        """With no action yet."""
        state = from_position(self.position)
        return Record(state.game, 0, ["greedy"] * state.players, state.rules, start=self.position)


def required_goal(game: str) -> Goal:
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
    """By the quiet actions of a line, which are all but perhaps its last."""
    start, quiet = _any_world(view), games.TACTICS[view.game].quiet
    reached = after(start, (action for action in line if action.kind in quiet))
    return required_goal(view.game).achieved(start, reached)


def can_go_on(view: View) -> bool:
    """Whether anything is left to do but to end the turn."""
    return bool(required_goal(view.game).steps(_any_world(view), 1))


def way_to_goal(view: View, line: Sequence[Action], goal: int) -> tuple[Action, ...]:
    """The fewest steps that reach a puzzle's goal after `line`; none if it is out of reach."""
    start = _any_world(view)
    best = solve(required_goal(view.game), after(start, line), MOST_EDGES, start)
    return best.line if best and best.achieved >= goal else ()


def _any_world(view: View) -> State:
    """No hidden card plays a part in what quiet actions achieve."""
    return view.sample(Random(0))


@cache
def shipped_puzzles(game: str) -> tuple[Puzzle, ...]:
    """Easiest first. A game need not have any."""
    file = Path(games.__file__).with_name(game) / "puzzles.json"
    return read_puzzles(json.loads(file.read_bytes())) if file.exists() else ()


def read_puzzles(data: object) -> tuple[Puzzle, ...]:
    """Reads a set of puzzles. Raises BadInput for anything else."""
    fields = Fields(data, N_("The set of puzzles"))
    fields.check_format(FORMAT)
    puzzles = (Fields(each, N_("A puzzle")) for each in fields.each("puzzles", dict))
    return tuple(
        Puzzle(
            id=each.get("id", str),
            grade=each.count("grade"),
            position=each.get("position", dict),
            goal=each.get("goal", int),
            solution=each.each("solution", str),
        )
        for each in puzzles
    )


def write_puzzles(puzzles: Sequence[Puzzle]) -> str:
    """With a line for each, so that two sets can be compared."""
    lines = ",\n".join(json.dumps(asdict(each)) for each in puzzles)
    return f'{{"format": {FORMAT}, "puzzles": [\n{lines}\n]}}\n'
