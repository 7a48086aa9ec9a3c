"""A puzzle, and the set of them that comes with a game."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path
from typing import Any

from cardhall.ai import games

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


@cache
def shipped_puzzles(game: str) -> tuple[Puzzle, ...]:
    """Easiest first. A game need not have any."""
    file = Path(games.__file__).with_name(game) / "puzzles.json"
    return read_puzzles(file.read_bytes()) if file.exists() else ()


def read_puzzles(content: bytes) -> tuple[Puzzle, ...]:
    return tuple(Puzzle(**each) for each in json.loads(content)["puzzles"])


def write_puzzles(puzzles: Sequence[Puzzle]) -> str:
    """With a line for each, so that two sets can be compared."""
    lines = ",\n".join(json.dumps(asdict(each)) for each in puzzles)
    return f'{{"format": {FORMAT}, "puzzles": [\n{lines}\n]}}\n'
