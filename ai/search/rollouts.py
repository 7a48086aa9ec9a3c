"""Checks the best lines of a search by playing them on with a quick network player."""

from collections.abc import Sequence
from random import Random
from typing import Final, final

from cardhall.ai.search.evaluator import End
from cardhall.ai.search.learned import Learned
from cardhall.ai.search.quick_player import QuickPlayer, self_play_player
from cardhall.ai.search.tactics import Breadth, Model, Tactics
from cardhall.ai.search.turn_search import Line
from cardhall.engine import Action, State, View

_CLOSE: Final = 0.04
"""The most that a line's value may be below the best, for the line to be played on."""
_MOST_WEIGHT: Final = 0.75
"""The weight of very many rollouts, against the search's own value of a line. They see further,
but they end in the same network, whose errors do not average out."""
_HALF_WEIGHT: Final = 3
"""The number of rollouts that get half of that weight, since each has the luck of one deal."""
_MAX_NODES: Final = 16
_SAMPLES: Final = 3


@final
class Rollouts:
    """A source of values for lines of play, from one round of play after them.

    Each line is played in the same sampled states. The quick player then takes all seats until the
    viewer's next turn is about to begin, and the network values that position.
    """

    def __init__(self, tactics: Tactics, model: Model, view: View, rng: Random) -> None:
        self._tactics = tactics
        self._model = model
        self._view = view
        self._rng = rng
        self._breadth = Breadth(tactics.quick_candidates, _MAX_NODES)

    def revise(self, lines: list[Line], most_lines: int, count: int) -> None:
        """Corrects the values of the best few lines, by `count` rollouts of each."""
        best = shortlist(lines, most_lines)
        # If all begin with the same action, the choice between them can wait.
        if len({line.actions()[0] for line in best}) < 2:
            return
        results = self.play([line.actions() for line in best], count)
        surprises = {
            line.value(): sum(results[index]) / count - line.value()
            for index, line in enumerate(best)
        }
        # The mean surprise is the luck of the samples. It is taken off, so that these lines stay
        # comparable with those that were not played on.
        luck = sum(surprises.values()) / len(surprises)
        weight = weight_of(count)
        for line in lines:
            if (value := line.value()) in surprises:
                line.revalue(value + weight * (surprises[value] - luck))

    def play(self, lines: Sequence[Sequence[Action]], count: int) -> list[list[float]]:
        """Returns for each line the values of `count` rollouts, which are paired by position."""
        results: list[list[float]] = [[] for _ in lines]
        for _ in range(count):
            world, seed = self._view.sample(self._rng), self._rng.getrandbits(64)
            for index, line in enumerate(lines):
                results[index].append(self._roll_out(world.copy(), line, Random(seed)))
        return results

    def finish(self, lines: Sequence[Sequence[Action]]) -> list[float]:
        """Plays each line to the game's end in one sampled state, and returns the win shares.

        The player is that of self-play. The quicker one of the rollouts cannot keep a card when it
        exchanges, and over a whole game that would distort what a card in hand is worth.
        """
        tactics, world = self._tactics, self._view.sample(self._rng)
        seed, shares = self._rng.getrandbits(64), []
        for line in lines:
            state, rng = world.copy(), Random(seed)
            for action in line:
                state.apply_legal(action)
            player = self_play_player(tactics, self._model, tactics.candidates, rng)
            while state.outcome is None:
                if (last := player.play_turn(state).action) is not None:
                    state.apply_legal(last)
            shares.append(state.outcome.share(world.to_move))
        return shares

    def _roll_out(self, world: State, line: Sequence[Action], rng: Random) -> float:
        seat = world.to_move
        for action in line:
            world.apply_legal(action)
        player = QuickPlayer(self._tactics, self._model, self._breadth, _SAMPLES, rng)
        end = End(world)
        while world.outcome is None:
            end = player.play_turn(world)
            if end.action is None or (world.turn + 1) % world.players == seat:
                break
            world.apply_legal(end.action)
            end = End(world)
        return Learned(self._tactics, self._model, world, world.view(seat)).values(seat, [end])[0]


def weight_of(count: int) -> float:
    """Returns how much the mean of `count` rollouts counts against the search's own value."""
    return _MOST_WEIGHT * count / (count + _HALF_WEIGHT)


def shortlist(lines: list[Line], most: int) -> list[Line]:
    """Picks the best lines, and keeps only one of any that have the same value."""
    by_value: dict[float, Line] = {}
    for line in lines:
        by_value.setdefault(line.value(), line)
    best = sorted(by_value, reverse=True)[:most]
    return [by_value[value] for value in best if best[0] - value < _CLOSE]
