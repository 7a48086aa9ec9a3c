"""A picture whose height follows from its width, as that of wrapped text does."""

from collections.abc import Callable

from textual.geometry import Size

from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.widgets.canvas_widget import CanvasWidget


class AutoHeightCanvas(CanvasWidget):
    DEFAULT_CSS = "AutoHeightCanvas { height: auto; }"

    def __init__(
        self, paint: Callable[[Canvas], None], height_at: Callable[[int], int], classes: str = ""
    ) -> None:
        super().__init__(paint, classes=classes)
        self._height_at = height_at

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self._height_at(width)
