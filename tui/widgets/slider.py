"""A slider that chooses among a few fixed values, by mouse or with the arrow keys."""

from collections.abc import Sequence
from dataclasses import dataclass

from textual import events
from textual.binding import Binding
from textual.message import Message

from cardhall.ai.protocol.parameters import Value
from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.charts import draw_bar
from cardhall.tui.drawing.colours import BOLD
from cardhall.tui.widgets.canvas_widget import CanvasWidget


class Slider(CanvasWidget, can_focus=True):
    """A knob on a line that snaps to its stops. A ring marks `origin`, the value it started at."""

    BINDINGS = [Binding("left", "step(-1)"), Binding("right", "step(1)")]

    @dataclass
    class Moved(Message):
        value: Value

    def __init__(self, stops: Sequence[Value], origin: Value) -> None:
        super().__init__(self._draw_track)
        self._stops, self._origin = stops, stops.index(origin)
        self._at = self._origin

    def show(self, value: Value) -> None:
        """Moves the knob to the stop that is nearest to `value`, without posting a message."""
        stops = self._stops
        if value in stops:
            self._at = stops.index(value)
        else:
            self._at = min(range(len(stops)), key=lambda n: abs(float(stops[n]) - float(value)))
        self.repaint()

    def action_step(self, stops: int) -> None:
        self._move_to(self._at + stops)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self.capture_mouse()
        self._follow(event)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self.app.mouse_captured is self:
            self._follow(event)

    def on_mouse_up(self) -> None:
        self.release_mouse()

    def watch_has_focus(self, has_focus: bool) -> None:
        super().watch_has_focus(has_focus)
        self.repaint()

    def _follow(self, event: events.MouseEvent) -> None:
        x = event.screen_x - self.region.x
        # If several stops share a cell, a click there must still be able to choose the origin.
        on_origin = x == self._cell(self._origin)
        nearest = round(x / max(1, self.size.width - 1) * (len(self._stops) - 1))
        self._move_to(self._origin if on_origin else nearest)

    def _move_to(self, stop: int) -> None:
        self.show(value := self._stops[max(0, min(stop, len(self._stops) - 1))])
        self.post_message(self.Moved(value))

    def _cell(self, stop: int) -> int:
        """Returns the column in which the stop with this index is drawn."""
        return round(stop / max(1, len(self._stops) - 1) * (self.size.width - 1))

    def _draw_track(self, canvas: Canvas) -> None:
        palette, knob = canvas.palette, self._cell(self._at)
        colour = palette.accent if self.has_focus else palette.muted
        draw_bar(canvas, canvas.area, knob / canvas.area.width, colour)
        canvas.text(self._cell(self._origin), 0, "○", palette.faint)
        canvas.text(knob, 0, "●", palette.lit if self.has_focus else BOLD)
