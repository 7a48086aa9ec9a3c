"""Keeps the second click of a double click from pressing something that the player never saw.

The first click often changes the screen. The second would then press whatever has appeared in that
place.
"""

from typing import Protocol, cast

from textual.geometry import Offset
from textual.widget import Widget

DOUBLE_CLICK_SECONDS = 0.5
_UNSTEADY_CELLS = 1
"""How many cells the pointer may slip between the two clicks of a double click."""


class _TimesPresses(Protocol):
    pressed_at: float


def time_of_press(widget: Widget) -> float:
    """Returns the time at which the latest mouse press arrived from the terminal.

    The event that a widget gets is a copy with a new time, which is late if the app was busy.
    """
    return cast(_TimesPresses, widget.app).pressed_at


class DoubleClickGuard:
    """A memory of the last mouse press, which tells a stray second click from a deliberate one.

    A quick second click is deliberate if it lands somewhere else, or on the same target as the
    first.
    """

    def __init__(self) -> None:
        self._last: tuple[Offset, float, object] | None = None

    def is_stray(self, place: Offset, time: float, target: object) -> bool:
        """Tells whether a press is a stray second click, and remembers it if it is not.

        `target` is any value that identifies what the press would hit.
        """
        if self._last:
            first_place, first_time, first_target = self._last
            is_near = max(map(abs, place - first_place)) <= _UNSTEADY_CELLS
            if is_near and time - first_time < DOUBLE_CLICK_SECONDS and target != first_target:
                return True
        self._last = place, time, target
        return False
