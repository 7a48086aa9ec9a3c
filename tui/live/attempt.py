"""One attempt at one decision, as in a puzzle or when a mistake is tried again."""

from dataclasses import replace

from cardhall.ai.games import TACTICS
from cardhall.engine import Action, Record
from cardhall.tui.live.playback import Playback
from cardhall.tui.live.updates import Allowed, Viewer


class TurnAttempt(Playback):
    """A stored position from which one seat may try a sequence of actions, and take them back.

    An action that would reveal a card or ask another seat is noted but not applied. It ends the
    attempt, so that the player knows no more in the next attempt than in this one.
    """

    def __init__(self, record: Record, step: int) -> None:
        super().__init__(replace(record, actions=record.actions[:step], outcome=None))
        self._move_to(step)
        self._first, self.seat = step, self.state.to_move
        self.line: tuple[Action, ...] = ()
        """The actions that the player has tried so far."""

    @property
    def is_over(self) -> bool:
        return bool(self.state.outcome) or not all(map(self._is_quiet, self.line))

    def take(self, action: Action) -> None:
        self.line += (action,)
        if self._is_quiet(action):
            self._append(action)
        self._publish()

    def rewind(self, keep: int) -> None:
        """Takes back every action of the attempt except the first `keep`."""
        self.line = self.line[:keep]
        self.go_to(self._first + keep)

    def _is_quiet(self, action: Action) -> bool:
        """Tells whether an action reveals no card and asks nothing of another seat."""
        return action.kind in TACTICS[self.state.game].quiet

    def _allowed(self, viewer: Viewer) -> Allowed:
        return Allowed(act=viewer.seat == self.seat and not self.is_over)
