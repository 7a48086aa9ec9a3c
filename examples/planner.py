"""A bot that searches its whole turn of Primo once, and answers with all of its actions."""

from collections.abc import Iterator
from heapq import nlargest
from random import Random
from statistics import fmean
from typing import Any

from cardhall.ai import Bot, param
from cardhall.ai.toolkit import candidates, evaluate, greedy


class Planner(Bot):
    """Tries its most promising ways through a turn in sampled worlds. It plans only in Primo."""

    samples: int = param(32, low=1, high=1000, help="Deals of the hidden cards", effort=True)
    lines: int = param(6, low=1, high=100, help="Ways through the turn to try", effort=True)
    positions: int = param(300, low=1, high=100_000, help="Positions to search", effort=True)
    trust: float = param(0.01, low=0, high=0.1, help="What a card of the tally adds to a chance")

    def choose(self, view: Any, rng: Random) -> Any:
        if view.game != "primo":
            return greedy(view)
        worlds = [view.sample(rng) for _ in range(self.samples)]
        promising = nlargest(self.lines, self.search(worlds[0]), key=lambda found: found[0])
        promising += [(tally(view) + 1, [action]) for action in exchanges(view)]

        def worth(found: tuple[float, list[Any]]) -> float:
            return self.trust * found[0] + fmean(chance(found[1], world) for world in worlds)

        return max(promising, key=worth)[1]

    def search(self, start: Any) -> Iterator[tuple[float, list[Any]]]:
        """Yields a tally and a line for each position in which the turn can end, nearest first."""
        seen, waiting = set(), [(start, list[Any]())]
        for state, line in waiting:
            view = state.view(start.turn)
            key = view.hand, tuple(sorted((row[0], row[-1]) for row in view.rows if row))
            if key in seen:
                continue
            seen.add(key)
            yield (100, line) if state.outcome else (tally(view), [*line, "end"])
            for action in candidates(state)[: None if len(seen) < self.positions else 1]:
                if action.kind not in ("end", "exchange"):
                    after = state.copy()
                    after.apply(action)
                    waiting.append((after, [*line, action]))


def tally(view: Any) -> float:
    """Values the end of a turn roughly, in cards shed, by the ideas of the strategy pages."""
    heads = [row[0].number + 1 for row in view.rows if row]
    ends = [row[-1].number for row in view.rows if row]
    joins = sum(min(heads.count(end), ends.count(end)) for end in set(ends))
    open_slots = len(view.rows) - len(ends) + joins
    kept = sum({"13b": 3, "13y": 3, "take": -0.5}.get(str(card), 1) for card in view.hand)
    return -kept - 2 * open_slots - 0.3 * len(set(ends) - {1})


def exchanges(view: Any) -> list[str]:
    """Lists the exchanges of all number cards, with and without the highest."""
    cards = [str(card) for card in view.hand if card.number]
    is_allowed = view.pile_size and not (view.laid or view.moves)
    return [f"exchange {' '.join(some)}" for some in (cards, cards[:-1]) if some and is_allowed]


def chance(line: list[Any], world: Any) -> float:
    """Estimates the mover's chance to win, after it plays a line in a sampled world."""
    state = world.copy()
    for action in line:
        state.apply(state.parse(str(action)))
    return evaluate(state, world.turn)
