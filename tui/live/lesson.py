"""A game that follows a script. The learner sits in seat 0, and the tutor plays the others."""

from collections.abc import Sequence
from typing import Any

from cardhall.engine import Action, Record, from_position
from cardhall.tui.live.playback import Playback
from cardhall.tui.live.updates import Allowed, Viewer

LEARNER = Viewer(0)


class ScriptedGame(Playback):
    """A game that accepts only the next action of its script, and plays the tutor's by itself."""

    def __init__(self, position: dict[str, Any], players: Sequence[str]) -> None:
        state = from_position(position)
        super().__init__(Record(state.game, 0, list(players), state.rules, start=position))
        self._script: list[str] = []

    def follow(self, script: Sequence[str]) -> None:
        """Sets the script, and plays the tutor's actions until it is the learner's move.

        Each entry of `script` is the start of an action's notation, such as "discard".
        """
        self._script = list(script)
        self._publish()
        self._let_tutor_play()

    def asked_for(self) -> Action:
        """Returns a legal action that matches the script's next entry."""
        return next(filter(self._is_next, self.state.legal_actions()))

    def act(self, viewer: Viewer, step: int, action: Action) -> bool:
        taken = self._is_next(action) and super().act(viewer, step, action)
        self._let_tutor_play()
        return taken

    def _is_next(self, action: Action) -> bool:
        return bool(self._script) and f"{action} ".startswith(f"{self._script[0]} ")

    def _let_tutor_play(self) -> None:
        while self._script and self.state.to_move != LEARNER.seat:
            self.take(self.asked_for())

    def _append(self, action: Action) -> None:
        super()._append(action)
        del self._script[0]

    def _allowed(self, viewer: Viewer) -> Allowed:
        return Allowed(act=bool(self._script) and viewer.seat == self.state.to_move)
