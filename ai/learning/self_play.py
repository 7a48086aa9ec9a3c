"""Plays the games that a network learns from, and collects the positions that it saw in them."""

import gc
from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random

import numpy as np
from numpy.typing import NDArray

from cardhall.ai.games import TACTICS
from cardhall.ai.learning.files import shipped_network
from cardhall.ai.learning.inputs import count_inputs
from cardhall.ai.learning.network import Network, as_rows, sigmoid
from cardhall.ai.search.encoder import Encoder
from cardhall.ai.search.evaluator import End
from cardhall.ai.search.learned import reward
from cardhall.ai.search.quick_player import QuickPlayer, self_play_player
from cardhall.ai.search.tactics import Model
from cardhall.engine import State, new_game
from cardhall.engine.games import GAMES

ENCODER = "grandmaster"
# The search is much smaller than in a real game, since more games teach more than better ones.
_SEATS = {"learner": 76, "earlier": 15, "greedy": 9}
"""The chance, in percent, that an opponent is the network in training, an earlier checkpoint or
`greedy`. The mix keeps the learned values valid against other styles of play."""


@dataclass(frozen=True)
class Episode:
    """The training data from one seat in one game."""

    inputs: NDArray[np.int16]
    """The encoded end-of-turn positions that were collected for the seat, one in each row."""
    reward: float
    """The seat's result in the game, from 0 to 1."""


@dataclass
class BatchResult:
    """The training data from a batch of games, and the result of its evaluation game."""

    episodes: list[Episode] = field(default_factory=list)
    evaluation_share: float = 0.0
    """The learner's share of the win in the evaluation game, among copies of `master`."""


@dataclass(frozen=True)
class Batch:
    """A few games of self-play, described so that a worker on any machine can play them.

    The first is an evaluation game among copies of `master`, which gives the learning curve.
    """

    game: str
    games: int
    seed: str
    learner: Network | None
    """The network in training. If it is None, the network of `master` plays in its place."""
    earlier: Network | None
    """The checkpoint that some opponents play with. If it is None, they use `master`'s network."""
    noise: float

    def play(self) -> BatchResult:
        # A search makes few reference cycles, and the garbage collector would take a tenth of the
        # time in looking for them.
        gc.disable()
        try:
            return self._play()
        finally:
            gc.enable()

    def _play(self) -> BatchResult:
        rng = Random(self.seed)
        master = shipped_network(self.game, "master")
        result = BatchResult()
        learner = _Noisy(
            self.learner or master, self.noise, np.random.default_rng(rng.getrandbits(64))
        )
        models: dict[str, Model | None] = {
            "learner": learner,
            "earlier": self.earlier or master,
            "greedy": None,
        }
        for number in range(self.games):
            if number:
                state = _deal(self.game, rng)
                others = rng.choices(list(_SEATS), list(_SEATS.values()), k=state.players - 1)
                seated: list[Model | None] = [models[role] for role in others]
            else:
                state = new_game(self.game, GAMES[self.game].usual_seats, rng.getrandbits(64))
                seated = [master] * (state.players - 1)
            seated.insert(rng.randrange(state.players), learner)
            result.episodes += _Table(state, seated, learner, rng).play()
            if not number and state.outcome:
                result.evaluation_share = state.outcome.share(seated.index(learner))
        return result


class _Noisy:
    """A network with noise added to each logit, so that second-best turns are explored too."""

    def __init__(self, network: Network, noise: float, rng: np.random.Generator) -> None:
        self.encoder = network.encoder
        self._network, self._noise, self._rng = network, noise, rng

    def evaluate(self, inputs: list[int]) -> list[float]:
        network = self._network
        logits = network.logits(network.units(as_rows(inputs, len(network.direct))))
        logits += self._noise * self._rng.standard_normal(len(logits), np.float32)
        values: list[float] = sigmoid(logits).tolist()
        return values


def _deal(game: str, rng: Random) -> State:
    """Deals a training game, with a random number of seats and random rules.

    The usual number of seats and the presets are the likeliest, but every combination can occur.
    """
    entry = GAMES[game]
    seats = rng.choice(entry.seats) if rng.random() < 0.7 else entry.usual_seats
    mixed: Mapping[str, object] = {
        name: rng.choice(option.choices) for name, option in entry.rules.options().items()
    }
    [rules] = rng.choices([{"preset": "standard"}, {"preset": "full"}, mixed], [52, 36, 12])
    return new_game(game, seats, rng.getrandbits(64), rules)


class _Table:
    """One game of self-play, which collects the positions of the seats that the learner plays."""

    def __init__(
        self, state: State, seated: list[Model | None], learner: Model, rng: Random
    ) -> None:
        """Takes a model for each seat. A seat whose model is None plays greedily."""
        self._state, self._seated, self._rng = state, seated, rng
        self._tactics = TACTICS[state.game]
        self._training = self._tactics.required_training()
        self._players = [model and self._player(model) for model in seated]
        self._seen = {seat: list[int]() for seat, model in enumerate(seated) if model is learner}

    def play(self) -> list[Episode]:
        state = self._state
        while state.outcome is None:
            end = self._play_turn()
            if end.action is None:
                break
            if state.turn in self._seen:
                self._seen[state.turn] += self._own_encoder().inputs(state, end.action)
            # The position is also encoded for one seat that is not on turn. Doing so for all of
            # them would take as long as the turn itself, and teach little more.
            if onlookers := [seat for seat in self._seen if seat != state.turn]:
                seat = self._rng.choice(onlookers)
                self._seen[seat] += self._new_encoder(seat).inputs(state, end.action)
            state.apply_legal(end.action)
        width, margin = count_inputs(state.game, ENCODER), self._training.close_margin
        return [
            Episode(as_rows(inputs, width).astype(np.int16), reward(state, seat, margin))
            for seat, inputs in self._seen.items()
        ]

    def _player(self, model: Model) -> QuickPlayer:
        training = self._training
        wide = self._tactics.candidates if model.encoder == ENCODER else training.master_candidates
        return self_play_player(self._tactics, model, wide, self._rng)

    def _play_turn(self) -> End:
        """Plays a turn up to its last action, and returns that action without taking it."""
        state, tactics = self._state, self._tactics
        if player := self._players[state.turn]:
            return player.play_turn(state)
        while not state.outcome and not tactics.ends_turn(state, action := tactics.greedy(state)):
            state.apply_legal(action)
        return End(state, None if state.outcome else action)

    def _own_encoder(self) -> Encoder:
        """Returns the encoder of any one of the searches in the turn that has just been played.

        An encoder describes a position as it looks from where its search began, and the network
        must know the positions from each of those places.
        """
        seat = self._state.turn
        player, model = self._players[seat], self._seated[seat]
        assert player
        assert model
        evaluator = self._rng.choice(player.evaluators)
        if model.encoder == ENCODER:
            return evaluator.encoder(seat)
        return self._new_encoder(seat, evaluator.start)

    def _new_encoder(self, seat: int, start: State | None = None) -> Encoder:
        start = start or self._state
        encoder: Encoder = self._training.encoders[ENCODER](start, start.view(seat))
        return encoder
