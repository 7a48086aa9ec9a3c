"""A scrolling view of a picture that may be far larger than the screen."""

from dataclasses import dataclass

from textual import events
from textual.geometry import Offset, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from cardhall.tui.drawing.canvas import Canvas, Spot
from cardhall.tui.drawing.sheet import Picture
from cardhall.tui.widgets.canvas_widget import appearance_of


class Sheet(ScrollView, can_focus=True):
    """A scrollable widget that draws only the part of its picture that is in view."""

    ALLOW_SELECT = False

    @dataclass
    class Picked(Message):
        """A message that a spot of the picture was clicked."""

        spot: Spot

    def __init__(self) -> None:
        super().__init__()
        self._picture: Picture = lambda canvas, scroll: Size()
        self._drawn: tuple[Canvas, Offset] | None = None

    def show(self, picture: Picture) -> None:
        self._picture, self._drawn = picture, None
        self.refresh()

    def render_line(self, y: int) -> Strip:
        canvas = self._canvas()
        if y >= canvas.area.height:
            return Strip.blank(canvas.area.width)
        return Strip(canvas.line(y), canvas.area.width)

    def on_click(self, event: events.Click) -> None:
        if spot := self._canvas().spot_at(event.x, event.y):
            self.post_message(self.Picked(spot))

    def _canvas(self) -> Canvas:
        size, appearance = self.scrollable_content_region.size, appearance_of(self)
        if self._drawn:
            canvas, scroll = self._drawn
            if (canvas.area.size, canvas.appearance, scroll) == (
                size,
                appearance,
                self.scroll_offset,
            ):
                return canvas
        canvas = Canvas(*size, appearance)
        self._drawn = canvas, self.scroll_offset
        if size.area and (whole := self._picture(*self._drawn)) != self.virtual_size:
            # The size must not change while the widget is being rendered.
            self.call_later(setattr, self, "virtual_size", whole)
        return canvas
