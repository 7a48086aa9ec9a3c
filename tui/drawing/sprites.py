"""Reads and draws sprites, the small pixel pictures that are stored as text grids in art/."""

import tomllib
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from cardhall.tui.drawing.grid import Grid

_TRANSPARENT = "."


class Sprite(NamedTuple):
    """A picture in one size. Its width and height are in pixels."""

    width: int
    height: int
    runs: Sequence[tuple[int, int, int, str]]
    """The horizontal runs of equal pixels, each as its x, y, length and colour. The colour is empty
    in lettering, where the caller of `draw` supplies it."""

    @classmethod
    def read(cls, rows: Sequence[str], colours: Mapping[str, str]) -> "Sprite":
        """Builds a sprite from rows of characters, where `colours` gives each character's colour.

        A dot is a transparent pixel.
        """
        runs = []
        for y, row in enumerate(rows):
            x = 0
            for char, run in groupby(row):
                length = len(list(run))
                if char != _TRANSPARENT:
                    runs.append((x, y, length, colours[char]))
                x += length
        return cls(len(rows[0]), len(rows), runs)

    def draw(self, grid: Grid, x: int, y: int, colour: str = "", zoom: int = 1) -> None:
        """Draws the sprite with its top left at a pixel, enlarged by the factor `zoom`.

        If `colour` is given, it replaces all of the sprite's own colours.
        """
        for left, top, length, own in self.runs:
            grid.pixels(x + zoom * left, y + zoom * top, zoom * length, zoom, colour or own)


@cache
def art(file: str) -> dict[str, Any]:
    """Returns the content of a TOML file in art/, such as "portraits"."""
    path = Path(__file__).with_name("art") / f"{file}.toml"
    return tomllib.loads(path.read_text("utf-8"))


@cache
def sprites(name: str) -> list[Sprite]:
    """Returns a picture in each of its sizes, largest first.

    The name has a file in art/ and a key in that file, as in "pharao/thief".
    """
    file, _, key = name.partition("/")
    picture = art(file)[key]
    grids = art(file)[picture.get("shape", key)]["grids"]
    return [Sprite.read(grid.split(), picture["colours"]) for grid in grids]


@cache
def lettering(text: str) -> list[Sprite]:
    """Returns the text as a sprite in each pixel font that can write it, largest first."""
    found = []
    for font in art("lettering")["fonts"]:
        if text and set(text) <= set(font["signs"]):
            indexes = [font["signs"].index(char) for char in text]
            rows = []
            for line in font["grid"].strip().splitlines():
                glyphs = line.split()
                rows.append(_TRANSPARENT.join(glyphs[index] for index in indexes))
            found.append(Sprite.read(rows, {"#": ""}))
    return found


def largest(sizes: Sequence[Sprite], width: int, height: int) -> Sprite | None:
    """Returns the largest sprite that fits into `width` by `height` pixels, or None if none does.

    `sizes` must be sorted with the largest first.
    """
    fitting = (sprite for sprite in sizes if sprite.width <= width and sprite.height <= height)
    return next(fitting, None)
