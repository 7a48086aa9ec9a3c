"""The loop that plays a game between bots, and keeps its record."""

from collections.abc import Iterator
from random import Random

from cardhall.ai.protocol.bot import decision_rng
from cardhall.engine import Action, Record, View


class GameLoop:
    """A game in progress, which hands out its decisions one by one and records the answers.

    The caller asks the bot, so it decides where the bot runs and what an illegal answer means:

        for view in loop.decisions():
            loop.apply(Greedy().choose(view, loop.rng()))
    """

    def __init__(self, record: Record, rng_key: str) -> None:
        """Starts the game of a record that has no actions yet. `rng_key` seeds the bots."""
        self.record = record
        self.state = record.opening()
        self._rng_key = rng_key

    def decisions(self) -> Iterator[View]:
        """Yields the view of the seat to move, until the game is over.

        The caller must apply an action before it asks for the next view.
        """
        while self.state.outcome is None:
            yield self.state.view(self.state.to_move)

    def rng(self) -> Random:
        """Makes the random generator that a bot gets for the current decision."""
        return decision_rng(self._rng_key, self.state.to_move, len(self.record.actions))

    def apply(self, action: Action) -> None:
        """Takes an action, and adds it and any outcome to the record."""
        self.state.apply(action)
        self.record.actions.append(str(action))
        self.record.outcome = self.state.outcome
