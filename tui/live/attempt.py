"""One seat's try at one decision: a puzzle, or a mistake that is tried again."""

from dataclasses import replace

from cardhall.ai.games import TACTICS
from cardhall.engine import Action, Record
from cardhall.tui.live.playback import Playback
from cardhall.tui.live.updates import Allowed, Viewer


class TurnAttempt(Playback):
    """An action that would reveal a card or ask another seat is noted, but not taken. It ends
    the try, so that the next one starts from the same knowledge."""

    def __init__(self, record: Record, step: int) -> None:
        super().__init__(replace(record, actions=record.actions[:step], outcome=None))
        self._move_to(step)
        self._first, self.seat = step, self.state.to_move
        self.line: tuple[Action, ...] = ()

    @property
    def is_over(self) -> bool:
        return bool(self.state.outcome) or not all(map(self._is_quiet, self.line))

    def take(self, action: Action) -> None:
        self.line += (action,)
        if self._is_quiet(action):
            self._append(action)
        self._publish()

    def rewind(self, keep: int) -> None:
        """Takes back all but the first actions of the line."""
        self.line = self.line[:keep]
        self.go_to(self._first + keep)

    def _is_quiet(self, action: Action) -> bool:
        return action.kind in TACTICS[self.state.game].quiet

    def _allowed(self, viewer: Viewer) -> Allowed:
        return Allowed(act=viewer.seat == self.seat and not self.is_over)
