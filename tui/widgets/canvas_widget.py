"""A widget that shows a canvas. One widget for a whole table redraws fastest."""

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
    return cast(_HasAppearance, widget.app).appearance


class CanvasWidget(Widget):
    """It draws the whole canvas anew for each change, and sends only the cells that differ."""

    ALLOW_SELECT = False

    def __init__(self, paint: Callable[[Canvas], None], *, classes: str = "") -> None:
        super().__init__(classes=classes)
        self._paint = paint
        self._canvas: Canvas | None = None
        self._shown: Canvas | None = None
        self._is_due = False

    @property
    def canvas(self) -> Canvas:
        if not (self._canvas and self._fits(self._canvas)):
            self._canvas = self._draw(self.size)
        return self._canvas

    def repaint(self) -> None:
        self._canvas = None
        self._show_soon()

    def render_line(self, y: int) -> Strip:
        if not (self._shown and self._fits(self._shown)):
            self._shown = self._frame()
        return Strip(self._shown.line(y), self.size.width)

    def _show_soon(self) -> None:
        """Several changes in answer to one click are drawn once."""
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
        """The canvas, with whatever moves over it."""
        return self.canvas

    def _draw(self, size: Size) -> Canvas:
        canvas = Canvas(size.width, size.height, appearance_of(self))
        if size.area:  # it has none before the first layout
            self._paint(canvas)
        return canvas
