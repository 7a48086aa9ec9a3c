"""The widget of a card table, which turns clicks, drags and cursor keys into picked spots."""

import math
from dataclasses import dataclass
from functools import cached_property

from textual import events
from textual.binding import Binding
from textual.geometry import Offset
from textual.message import Message

from cardhall.tui.drawing.canvas import Canvas, Spot
from cardhall.tui.drawing.colours import WHITE, bold
from cardhall.tui.drawing.themes import DARK, PRIMARY
from cardhall.tui.widgets.animated_canvas import AnimatedCanvas
from cardhall.tui.widgets.double_clicks import DOUBLE_CLICK_SECONDS, DoubleClickGuard, time_of_press

_DRAG_CELLS = 2
"""How far the pointer must move, with the button held, for a click to become a drag."""
_CURSOR = bold(DARK, WHITE)

STEERING = [
    Binding("left", "steer(-1, 0)"),
    Binding("right", "steer(1, 0)"),
    Binding("up", "steer(0, -1)"),
    Binding("down", "steer(0, 1)"),
    Binding("enter,space", "pick"),
]
"""The key bindings that move the cursor, and pick the spot under it."""


class TableWidget(AnimatedCanvas, can_focus=True):
    """A canvas with spots, such as cards and buttons, that can be picked by mouse or keyboard."""

    BINDINGS = [*STEERING, Binding("tab", "cycle(1)"), Binding("shift+tab", "cycle(-1)")]

    @dataclass
    class Picked(Message):
        """A message that a spot was clicked, or picked with Enter or Space."""

        spot: Spot
        again: bool
        """Whether this is the second half of a double click."""

    @dataclass
    class Lifted(Message):
        """A message that a drag has begun on a spot."""

        source: Spot

    @dataclass
    class Dragged(Message):
        """A message that a drag has ended on a spot."""

        source: Spot
        target: Spot

    cursor: Spot | None = None
    """The spot under the keyboard's cursor. It is None until a key is used, and after a click."""
    star: Spot | None = None
    """The spot that a hint points at. Enter picks it, unless the cursor has been moved."""
    moves_made = 0
    """The number of moves that the player has made, which the screen counts.

    After a move every spot means something new, so a double click's second half is ignored.
    """
    _suggested: Spot | None = None
    _pressed: tuple[Spot, Offset] | None = None
    _dragging = False
    _last_pick: tuple[Spot | None, float] = (None, 0.0)

    @cached_property
    def _double_clicks(self) -> DoubleClickGuard:
        return DoubleClickGuard()

    def suggest(self, spot: Spot | None) -> None:
        """Sets the spot at which the cursor will appear, and moves a visible cursor there."""
        self._suggested = spot
        if self.cursor and spot:
            self.cursor = spot

    def point_out(self, spot: Spot | None) -> None:
        """Puts a hint's star on a spot, or removes the star if `spot` is None."""
        self.star = spot
        self.suggest(spot)
        self.repaint()

    # Picks come from presses and releases. A real drag can end with a `Click` event, which would
    # pick its target twice.
    def on_mouse_down(self, event: events.MouseDown) -> None:
        spot = self.canvas.spot_at(event.x, event.y) if event.button == 1 else None
        if self._double_clicks.is_stray(event.offset, time_of_press(self), (spot, self.moves_made)):
            return
        self.skip_animation()
        self._pressed = (spot, event.offset) if spot else None
        self._dragging = False
        self.capture_mouse(spot is not None)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if not self._pressed:
            return
        source, start = self._pressed
        if not self._dragging and start.get_distance_to(event.offset) >= _DRAG_CELLS:
            self._dragging = True
            self.post_message(self.Lifted(source))
        if self._dragging:
            self.point_at(event.offset)

    def on_mouse_up(self, event: events.MouseUp) -> None:
        pressed, target = self._pressed, self.canvas.spot_at(event.x, event.y)
        if pressed and pressed[1] == event.offset and not self._dragging:
            target = pressed[0]  # the table may have changed under a pointer that stood still
        self._pressed = None
        self.release_mouse()
        self.point_at(None)
        if pressed and target:
            self._move_cursor(None)
            if self._dragging or pressed[0] != target:
                self.post_message(self.Dragged(pressed[0], target))
            else:
                self._pick(target, time_of_press(self))

    def _pick(self, spot: Spot, time: float) -> None:
        last, then = self._last_pick
        again = spot == last and time - then < DOUBLE_CLICK_SECONDS
        self._last_pick = (None if again else spot), time
        self.post_message(self.Picked(spot, again))

    def action_steer(self, dx: int, dy: int) -> None:
        """Moves the cursor to the nearest spot in a direction, preferring a straight line."""
        anchors = self.canvas.anchors
        if self.cursor not in anchors:
            self._show_cursor()
            return
        here = anchors[self.cursor]

        def distance(spot: Spot) -> float:
            there = anchors[spot]
            x, y = there.center[0] - here.center[0], 2 * (there.center[1] - here.center[1])
            side_by_side = there.y < here.bottom and here.y < there.bottom
            if x * dx > 0:
                return abs(x) if side_by_side else abs(x) + 100 * abs(y)
            if y * dy > 0 and not side_by_side:
                return 4 * abs(y) + abs(x)
            return math.inf

        nearest = min(anchors, key=distance)
        if distance(nearest) < math.inf:
            self._move_cursor(nearest)

    def action_cycle(self, step: int) -> None:
        """Moves the cursor to the next or the previous spot, in the order of drawing."""
        spots = list(self.canvas.anchors)
        if self.cursor in spots:
            self._move_cursor(spots[(spots.index(self.cursor) + step) % len(spots)])
        else:
            self._show_cursor()

    def action_pick(self) -> None:
        self.skip_animation()
        if self.star and not self.cursor:
            self.cursor = self.star
        if self.cursor in self.canvas.anchors:
            self.post_message(self.Picked(self.cursor, again=False))
        else:
            self._show_cursor()

    def _show_cursor(self) -> None:
        spots = self.canvas.anchors
        last = next(reversed(spots), None)
        self._move_cursor(self._suggested if self._suggested in spots else last)

    def _move_cursor(self, spot: Spot | None) -> None:
        self.cursor = spot
        self._show_soon()

    def _frame(self) -> Canvas:
        frame = super()._frame()
        if self.cursor:
            frame.flag(self.cursor, "▶", "◀", _CURSOR)
        if self.star:
            frame.flag(self.star, "★", "★", PRIMARY)
        return frame
