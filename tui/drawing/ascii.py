"""For terminals that cannot draw lines and dots: a filter over everything on screen."""

from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

from cardhall.tui.text.signs import plain_sign


class AsciiFilter(LineFilter):
    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [each._replace(text="".join(map(plain_sign, each.text))) for each in segments]
