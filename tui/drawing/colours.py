"""Colours, which are strings of the form "#rrggbb", and the styles of text."""

from functools import lru_cache
from typing import NamedTuple

BLACK, WHITE = "#000000", "#ffffff"


class Ink(NamedTuple):
    """The style in which text is drawn: its colours, and whether it is bold or underlined."""

    colour: str = ""
    """The colour of the text. If it is empty, the theme's text colour is used."""
    ground: str = ""
    """The background colour. If it is empty, each cell keeps the background that it has."""
    bold: bool = False
    underline: bool = False


PLAIN = Ink()
BOLD = Ink(bold=True)


def bold(colour: str, ground: str = "") -> Ink:
    return Ink(colour, ground, bold=True)


@lru_cache(maxsize=4096)
def mix(one: str, other: str, share: float) -> str:
    """Blends two colours. A `share` of 0 gives `one`, and a `share` of 1 gives `other`."""
    channels = zip(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in channels).hex()


def gradient(stops: tuple[str, ...], steps: int) -> list[str]:
    """Returns `steps` evenly spaced colours that fade from each colour in `stops` to the next."""
    colours, last = [], len(stops) - 1
    for step in range(steps):
        index, share = divmod(step * last / max(1, steps - 1), 1)
        colours.append(mix(stops[int(index)], stops[min(int(index) + 1, last)], share))
    return colours
