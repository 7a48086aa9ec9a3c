"""For terminals that cannot draw lines and dots: a filter over everything on screen."""

from functools import cache

from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

_PLAIN = {
    "-": "─━╌–—╸╺▔▁",
    "=": "═",
    "|": "│┃║▏▎▊▕",
    ":": "╎░",
    "#": "╔╗╚╝█",
    "*": "●┏┓┗┛•★",
    "o": "○",
    ".": "·…",
    "x": "×",
    "v": "▾▼",
    "^": "▴▲",
    ">": "▸▶»→›",
    "<": "◂◀«←‹",
    "~": "≈",
    " ": "▐▌▂▃▄▅▆▇▀▍▋▉",
}
_SIGNS = {sign: plain for plain, signs in _PLAIN.items() for sign in signs}


@cache
def _plain(char: str) -> str:
    # Letters stay, since they are somebody's name; any other line-drawing sign is a corner.
    return _SIGNS.get(char, "+" if "\u2500" <= char <= "\u25ff" else char)


class AsciiFilter(LineFilter):
    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [each._replace(text="".join(map(_plain, each.text))) for each in segments]
