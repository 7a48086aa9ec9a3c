"""What a game gives the app, which itself knows no particular game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from textual.geometry import Region

from cardhall.tui.canvas import Canvas
from cardhall.tui.controls import Controls
from cardhall.tui.words import Cast, Line


@dataclass(frozen=True)
class Look:
    tagline: str
    keys: dict[str, str]
    """The game's own shortcuts, for the help."""
    controls: type[Controls]
    paint: Callable[[Canvas, Region, Any], None]
    """Draws the table as the controls' view shows it."""
    paint_cover: Callable[[Canvas], None]
    """Draws a few cards for the home screen."""
    narrate: Callable[[Sequence[Any], Cast], list[Line]]
    """Tells the events of one action."""
    describe_score: Callable[[int], str]
