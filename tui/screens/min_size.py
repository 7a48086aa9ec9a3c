"""What screens and dialogs have in common: a least size, and their style sheet."""

from pathlib import Path
from typing import TypeVar

from textual.geometry import Size
from textual.layout import DockArrangeResult
from textual.screen import Screen

from cardhall.tui.widgets.frame import MIN_HEIGHT, MIN_WIDTH

T = TypeVar("T")
STYLES = Path(__file__).with_name("screens.tcss")


class MinSizeScreen(Screen[T]):
    """Lays out for no less than the minimum: Textual divides by zero in a squeezed widget."""

    def arrange(self, size: Size, _optimal: bool = False) -> DockArrangeResult:
        return super().arrange(Size(max(size.width, MIN_WIDTH), max(size.height, MIN_HEIGHT)))
