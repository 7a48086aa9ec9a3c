"""Pixel pictures, read from the text grids in art/."""

import tomllib
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from cardhall.tui.drawing.grid import Grid

_CLEAR = "."


class Sprite(NamedTuple):
    width: int
    height: int
    runs: Sequence[tuple[int, int, int, str]]
    """The x, y, length and colour of each. An empty colour is left to whoever draws it."""

    @classmethod
    def read(cls, rows: Sequence[str], colours: Mapping[str, str]) -> "Sprite":
        runs = []
        for y, row in enumerate(rows):
            for sign, run in groupby(range(len(row)), key=row.__getitem__):
                if sign != _CLEAR:
                    columns = list(run)
                    runs.append((columns[0], y, len(columns), colours[sign]))
        return cls(len(rows[0]), len(rows), runs)

    def draw(self, grid: Grid, x: int, y: int, colour: str = "", zoom: int = 1) -> None:
        """`y` counts half cells. With `colour`, it is drawn in that alone."""
        for left, top, length, own in self.runs:
            grid.pixels(x + zoom * left, y + zoom * top, zoom * length, zoom, colour or own)


@cache
def art(file: str) -> dict[str, Any]:
    return tomllib.loads(
        Path(__file__).with_name("art").joinpath(f"{file}.toml").read_text("utf-8")
    )


@cache
def sprites(name: str) -> list[Sprite]:
    """The sizes of a picture such as "pharao/thief", largest first."""
    file, _, key = name.partition("/")
    picture = art(file)[key]
    return [Sprite.read(grid.split(), picture["colours"]) for grid in picture["grids"]]


@cache
def lettering(text: str) -> list[Sprite]:
    """In each size that has all its signs, largest first."""
    found = []
    for font in art("lettering")["fonts"]:
        if text and set(text) <= set(font["signs"]):
            rows = (row.split() for row in font["grid"].strip().splitlines())
            joined = [_CLEAR.join(row[font["signs"].index(sign)] for sign in text) for row in rows]
            found.append(Sprite.read(joined, {"#": ""}))
    return found


def largest(sizes: Sequence[Sprite], width: int, height: int) -> Sprite | None:
    """That fits into so many pixels."""
    return next((each for each in sizes if each.width <= width and each.height <= height), None)
