"""A widget that shows a canvas. One widget for a whole table redraws fastest."""

from collections.abc import Callable

from textual.geometry import Size
from textual.strip import Strip
from textual.widget import Widget

from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.themes import PALETTES


class CanvasWidget(Widget):
    ALLOW_SELECT = False

    def __init__(self, paint: Callable[[Canvas], None], *, classes: str = "") -> None:
        super().__init__(classes=classes)
        self._paint = paint
        self._canvas: Canvas | None = None

    @property
    def canvas(self) -> Canvas:
        if self._canvas is None or self._canvas.area.size != self.size:
            self._canvas = self._draw(self.size)
        return self._canvas

    def repaint(self) -> None:
        self._canvas = None
        self.refresh()

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._canvas = None  # the theme may have changed

    def render_line(self, y: int) -> Strip:
        return Strip(self.canvas.line(y), self.size.width)

    def _draw(self, size: Size) -> Canvas:
        palette = PALETTES[self.app.theme.removeprefix("cardhall-")]
        canvas = Canvas(size.width, size.height, palette, palette.felt)
        self._paint(canvas)
        return canvas
