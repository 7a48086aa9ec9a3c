"""A widget that shows a canvas. A table redraws faster as one widget than as one for each card."""

from collections.abc import Callable
from typing import Protocol, cast

from textual.geometry import Size
from textual.strip import Strip
from textual.widget import Widget

from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.themes import Appearance


class _HasAppearance(Protocol):
    appearance: Appearance


def appearance_of(widget: Widget) -> Appearance:
    """Returns the colours and the drawing style of the app that a widget is in."""
    return cast(_HasAppearance, widget.app).appearance


class CanvasWidget(Widget):
    """A widget whose picture is drawn by a function.

    It paints the whole canvas again after each change, and refreshes only the cells that differ.
    """

    ALLOW_SELECT = False

    def __init__(self, paint: Callable[[Canvas], None], *, classes: str = "") -> None:
        super().__init__(classes=classes)
        self._paint = paint
        self._canvas: Canvas | None = None
        self._shown: Canvas | None = None
        self._is_due = False

    @property
    def canvas(self) -> Canvas:
        """The current picture, which is painted again if the size or the appearance has changed."""
        if not (self._canvas and self._fits(self._canvas)):
            self._canvas = self._draw(self.size)
        return self._canvas

    def repaint(self) -> None:
        """Has the picture painted again soon, after a change to what it shows."""
        self._canvas = None
        self._show_soon()

    def render_line(self, y: int) -> Strip:
        if not (self._shown and self._fits(self._shown)):
            self._shown = self._frame()
        return Strip(self._shown.line(y), self.size.width)

    def _show_soon(self) -> None:
        """Schedules one refresh, so that several changes after one click are drawn together."""
        if not self._is_due:
            self._is_due = self.call_later(self._show_changes)

    def _show_changes(self) -> None:
        before, self._shown, self._is_due = self._shown, self._frame(), False
        if not (before and self._fits(before)):
            self.refresh()
        elif changes := list(self._shown.changes(before)):
            self.refresh(*changes)

    def _fits(self, canvas: Canvas) -> bool:
        return canvas.area.size == self.size and canvas.appearance is appearance_of(self)

    def _frame(self) -> Canvas:
        """Returns the picture to show.

        Subclasses add what moves over the canvas, such as a cursor.
        """
        return self.canvas

    def _draw(self, size: Size) -> Canvas:
        canvas = Canvas(size.width, size.height, appearance_of(self))
        if size.area:  # a widget has no area before the first layout
            self._paint(canvas)
        return canvas
