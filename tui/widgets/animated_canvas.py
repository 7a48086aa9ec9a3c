"""A picture with cards that move over it. A frame redraws only what they touch."""

from collections.abc import Sequence

from textual.geometry import Offset, Region
from textual.reactive import var
from textual.strip import Strip

from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.cards import Face
from cardhall.tui.drawing.flights import Flight, draw_bundle, draw_flights
from cardhall.tui.widgets.canvas_widget import CanvasWidget


class AnimatedCanvas(CanvasWidget):
    progress = var(1.0, init=False)
    """Of the cards in the air, from 0 to 1."""
    _flying: tuple[Canvas, Sequence[Flight]] | None = None
    _carried: Sequence[Face] = ()
    _pointer: Offset | None = None
    _frame: tuple[Canvas, Canvas] | None = None
    """The canvas that it was drawn over, and the result."""
    _touched: Sequence[Region] = ()

    def fly(self, before: Canvas, flights: Sequence[Flight], seconds: float) -> None:
        """Moves cards from where they lay in `before` to where they lie now."""
        self._flying = (before, flights) if flights and seconds else None
        if self._flying:
            self.set_reactive(AnimatedCanvas.progress, 0.0)
            self.animate("progress", 1.0, duration=seconds, easing="linear")
        self._frame = None

    def land(self) -> None:
        self._flying = self._frame = None

    def carry(self, faces: Sequence[Face]) -> None:
        self._carried = faces if self._pointer else ()
        self._next_frame()

    def point_at(self, pointer: Offset | None) -> None:
        """Moves the carried cards. None puts them down."""
        self._pointer = pointer
        if self._carried:
            self.carry(self._carried)

    def watch_progress(self, progress: float) -> None:
        if progress == 1:
            self._flying = None
        self._next_frame()

    def render_line(self, y: int) -> Strip:
        return Strip(self._current_frame().line(y), self.size.width)

    def _next_frame(self) -> None:
        stale, self._frame = self._touched, None
        self._current_frame()
        if regions := [*stale, *self._touched]:
            self.refresh(
                *(each.grow((0, 1, 0, 1)).intersection(self.canvas.area) for each in regions)
            )

    def _current_frame(self) -> Canvas:
        canvas = self.canvas
        if self._frame is None or self._frame[0] is not canvas:
            frame, self._touched = canvas.copy(), []
            if self._flying and self._flying[0].area == canvas.area:
                self._touched = draw_flights(frame, *self._flying, self.progress)
            if self._carried and self._pointer:
                self._touched = [*self._touched, draw_bundle(frame, self._pointer, self._carried)]
            self._frame = canvas, frame
        return self._frame[1]
