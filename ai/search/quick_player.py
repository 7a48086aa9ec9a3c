"""A player that uses a network with a small search, for self-play and for rollouts."""

from collections.abc import Mapping
from random import Random
from typing import Final, final

from cardhall.ai.search.evaluator import End
from cardhall.ai.search.learned import Learned
from cardhall.ai.search.sampler import sample_worlds
from cardhall.ai.search.tactics import Breadth, Candidates, Model, Tactics
from cardhall.ai.search.turn_search import TurnSearch
from cardhall.engine import Action, State

_ALWAYS_TRIED: Final = 2
_SAMPLES: Final = 4
_MAX_NODES: Final = 40


@final
class Sampled:
    """A list of candidates that has only a random few of each numerous kind of action.

    The first of each kind are the most promising, and are always among them.
    """

    def __init__(self, candidates: Candidates, most: Mapping[str, int], rng: Random) -> None:
        self._candidates = candidates
        self._most = dict(most)
        self._fewest = min(most.values(), default=0)
        self._random = rng.random

    def candidates(self, state: State, last: Action | None) -> list[Action]:
        actions = self._candidates(state, last)
        if len(actions) <= self._fewest:
            return actions
        by_kind: dict[str, list[Action]] = {}
        for action in actions:
            by_kind.setdefault(action.kind, []).append(action)
        kept: list[Action] = []
        for kind, alike in by_kind.items():
            most = self._most.get(kind, len(alike))
            while len(alike) > most:
                alike.pop(_ALWAYS_TRIED + int(self._random() * (len(alike) - _ALWAYS_TRIED)))
            kept += alike
        return kept


@final
class QuickPlayer:
    """A player that plans once for each line of its turn, and not for each action.

    It is given the full state, but decides only by what its seat can know. Out of turn it answers
    as `greedy` does, and it never trades.
    """

    def __init__(
        self, tactics: Tactics, model: Model, breadth: Breadth, samples: int, rng: Random
    ) -> None:
        self._tactics = tactics
        self._model = model
        self._breadth = breadth
        self._opening = Breadth(tactics.quick_candidates, breadth.max_nodes)
        self._samples = samples
        self._rng = rng
        self.evaluators: list[Learned] = []
        """The evaluator of each search in the latest turn."""

    def play_turn(self, state: State) -> End:
        """Plays a turn in place up to its last action, and returns that action untaken."""
        self.evaluators = []
        while state.outcome is None:
            for action in self._plan(state):
                if self._tactics.ends_turn(state, action):
                    return End(state, action)
                state.apply_legal(action)
        return End(state)

    def _plan(self, state: State) -> tuple[Action, ...]:
        if state.to_move != state.turn:
            return (self._tactics.greedy(state),)
        start, view = state.copy(), state.view(state.turn)
        evaluator = Learned(self._tactics, self._model, start, view)
        self.evaluators.append(evaluator)
        breadth = self._opening if self._tactics.is_opening(start) else self._breadth
        search = TurnSearch(self._tactics, start, evaluator, breadth)
        return search.best_line(start, sample_worlds(view, self._rng, self._samples))


def self_play_player(
    tactics: Tactics, model: Model, candidates: Candidates, rng: Random
) -> QuickPlayer:
    """Makes the player whose games a network learns from. It tries a sample of the candidates."""
    sampled = Sampled(candidates, tactics.required_training().sampled_kinds, rng)
    return QuickPlayer(tactics, model, Breadth(sampled.candidates, _MAX_NODES), _SAMPLES, rng)
