"""A Textual filter for terminals that can show only ASCII."""

from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

from cardhall.tui.text.signs import plain_sign


class AsciiFilter(LineFilter):
    """A filter that replaces every line and symbol on the screen with an ASCII look-alike."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [
            segment._replace(text="".join(map(plain_sign, segment.text))) for segment in segments
        ]
