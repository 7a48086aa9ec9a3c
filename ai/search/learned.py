"""The evaluator that values positions with a trained network."""

import math
from typing import final

from cardhall.ai.search.encoder import Encoder
from cardhall.ai.search.evaluator import End, Evaluator
from cardhall.ai.search.tactics import Model, Tactics
from cardhall.engine import State, View


@final
class Learned(Evaluator):
    """An evaluator that asks a network for values from 0 to 1, in the searches from one state."""

    def __init__(
        self, tactics: Tactics, model: Model, start: State, view: View | None = None
    ) -> None:
        """Takes the state where the searches begin, which must not change afterwards.

        A `view` of that state saves making one, when positions are valued for its seat.
        """
        self._tactics = tactics
        self._training = tactics.required_training()
        self._model = model
        self.start = start
        self._view = view
        self._encoders: dict[int, Encoder] = {}

    def encoder(self, seat: int) -> Encoder:
        if seat not in self._encoders:
            view = self._view
            if view is None or view.seat != seat:
                view = self.start.view(seat)
            self._encoders[seat] = self._training.encoders[self._model.encoder](self.start, view)
        return self._encoders[seat]

    def values(self, seat: int, ends: list[End]) -> list[float]:
        encoder, values = self.encoder(seat), [0.0] * len(ends)
        inputs: list[int] = []
        unfinished = []
        for index, given in enumerate(ends):
            end = given if given.action is not None else self._end_of_turn(given.state)
            if end.action is None:
                values[index] = reward(end.state, seat, self._training.close_margin)
            else:
                inputs.extend(encoder.inputs(end.state, end.action))
                unfinished.append(index)
        if unfinished:
            for number, value in enumerate(self._model.evaluate(inputs)):
                values[unfinished[number]] = value
        return values

    def lowest(self) -> float:
        return 0.0

    def _end_of_turn(self, midway: State) -> End:
        """Plays greedily up to the end of the turn or of the game.

        A network can value only the end of a turn, and not a position in the middle of one.
        """
        state = midway.copy()
        while state.outcome is None:
            action = self._tactics.greedy(state)
            if self._tactics.ends_turn(state, action):
                return End(state, action)
            state.advance(action)
        return End(state)


def reward(state: State, seat: int, close_margin: float) -> float:
    """Returns a seat's result in a finished game, from 0 to 1.

    Half of it is the share of the win. The other half is a smooth function of the scores, which is
    less noisy.
    """
    assert state.outcome is not None
    best = max(state.outcome.scores)
    odds = [math.exp((score - best) / close_margin) for score in state.outcome.scores]
    return (state.outcome.share(seat) + odds[seat] / sum(odds)) / 2
