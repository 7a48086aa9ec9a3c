"""Colours, written as "#rrggbb", and the ink that a character is written in."""

from functools import lru_cache
from typing import NamedTuple

BLACK, WHITE = "#000000", "#ffffff"


class Ink(NamedTuple):
    colour: str = ""
    """If empty, the theme's colour for text."""
    ground: str = ""
    """If empty, what lies beneath shows through."""
    bold: bool = False
    underline: bool = False


PLAIN = Ink()
BOLD = Ink(bold=True)


def bold(colour: str, ground: str = "") -> Ink:
    return Ink(colour, ground, bold=True)


@lru_cache(maxsize=4096)
def mix(one: str, other: str, share: float) -> str:
    """`one`, moved by `share` of the way towards `other`."""
    channels = zip(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in channels).hex()


def gradient(stops: tuple[str, ...], steps: int) -> list[str]:
    places = (step * (len(stops) - 1) / max(1, steps - 1) for step in range(steps))
    return [mix(stops[int(at)], stops[min(int(at) + 1, len(stops) - 1)], at % 1) for at in places]
