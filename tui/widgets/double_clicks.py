"""Makes one gesture one move.

The first click of a double click often changes the screen. The second would then press whatever
has appeared in that place, which the player never aimed at.
"""

from typing import Protocol, cast

from textual.geometry import Offset
from textual.widget import Widget

DOUBLE_CLICK_SECONDS = 0.5
_UNSTEADY_CELLS = 1
"""How far the pointer may slip between the clicks of a double click."""


class _TimesPresses(Protocol):
    pressed_at: float


def time_of_press(widget: Widget) -> float:
    """Returns when the latest press arrived from the terminal.

    A widget gets a copy of the event with a new time, which is late whenever the app was busy.
    """
    return cast(_TimesPresses, widget.app).pressed_at


class DoubleClickGuard:
    """Tells a stray second click from a deliberate one.

    A quick click is deliberate if it lands somewhere else, or on the same target as the first.
    """

    def __init__(self) -> None:
        self._last: tuple[Offset, float, object] | None = None

    def is_stray(self, place: Offset, time: float, target: object) -> bool:
        """Judges a press. `target` is any value that differs for things that act differently."""
        if self._last:
            first_place, first_time, first_target = self._last
            is_near = max(map(abs, place - first_place)) <= _UNSTEADY_CELLS
            if is_near and time - first_time < DOUBLE_CLICK_SECONDS and target != first_target:
                return True
        self._last = place, time, target
        return False
