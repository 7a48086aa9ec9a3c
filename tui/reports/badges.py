"""Gives each entrant of a tournament a name, a colour and, if there are few, an animal."""

import colorsys
from collections.abc import Sequence
from typing import NamedTuple

from cardhall.tournaments.scheduling.plan import Plan
from cardhall.tui.drawing.colours import bold
from cardhall.tui.drawing.geometry import abridged
from cardhall.tui.drawing.portraits import ANIMALS, animals_for, colour_of
from cardhall.tui.drawing.sheet import Cell
from cardhall.tui.drawing.themes import Palette
from cardhall.tui.text.names import printable

_GOLDEN = 0.618034
"""The golden ratio's fractional part. Hues that step by it stay far from their neighbours."""


class Badge(NamedTuple):
    """The name, colour and animal by which one entrant is shown."""

    name: str
    colour: str
    animal: str = ""

    def cell(self) -> Cell:
        return Cell(self.name, bold(self.colour))


def badges_of(plan: Plan, palette: Palette) -> list[Badge]:
    """Returns the badge of each entrant, in the order of the plan."""
    names = tuple(map(printable, plan.labels))
    if len(names) > ANIMALS:
        return [Badge(name, _colour(number, palette)) for number, name in enumerate(names)]
    animals = animals_for(names)
    return [
        Badge(name, colour_of(animal, palette), animal)
        for name, animal in zip(names, animals, strict=True)
    ]


def shortened(badges: Sequence[Badge], width: int = 24) -> list[Badge]:
    """Returns the badges with names of at most `width` cells, which still differ."""
    labels = abridged(tuple(badge.name for badge in badges), width)
    return [badge._replace(name=labels[badge.name]) for badge in badges]


def _colour(number: int, palette: Palette) -> str:
    hue = 0.22 + 0.66 * (number * _GOLDEN % 1)  # this avoids red and gold, which have meanings
    channels = colorsys.hls_to_rgb(hue, 0.68 if palette.is_dark else 0.28, 0.6)
    return "#" + bytes(round(255 * channel) for channel in channels).hex()
