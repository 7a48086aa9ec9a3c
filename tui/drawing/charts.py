"""Lines and bars, in the style of the tables."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.colours import Ink, bold, mix


class Curve(NamedTuple):
    values: Sequence[float]
    colour: str
    sign: str
    """Its dots in the line-drawn style."""


def draw_curves(
    canvas: Canvas, area: Region, curves: Sequence[Curve], ticks: Sequence[tuple[float, str]]
) -> None:
    """`ticks` are values with their labels, of which the first and the last bound the chart."""
    palette, low, high = canvas.palette, ticks[0][0], ticks[-1][0]
    axis, plot = area.split_vertical(max(cell_len(label) for _, label in ticks) + 1)
    canvas.fill(plot, palette.well)

    def pixel(value: float) -> int:
        return (
            2 * plot.bottom - 1 - round((2 * plot.height - 1) * (value - low) / (high - low or 1))
        )

    for value, label in ticks:
        canvas.right(axis, pixel(value) // 2, f"{label} ", palette.faint)
        rule = Ink(mix(palette.well, palette.muted, 0.3))
        canvas.text(plot.x, pixel(value) // 2, "╌" * plot.width, rule)
    for values, colour, sign in curves:
        heights = [pixel(_between(values, x / max(1, plot.width - 1))) for x in range(plot.width)]
        for x, (last, y) in enumerate(pairwise([*heights[:1], *heights]), start=plot.x):
            if canvas.look.lines:
                canvas.text(x, y // 2, sign, bold(colour))
            else:
                canvas.pixels(x, min(last, y), 1, abs(last - y) + 1, colour)


def draw_bar(canvas: Canvas, line: Region, share: float, colour: str) -> None:
    filled, palette = round(share * line.width), canvas.palette
    canvas.text(line.x, line.y, "╌" * line.width, Ink(mix(palette.well, palette.muted, 0.6)))
    canvas.text(line.x, line.y, ("═" if canvas.look.lines else "━") * filled, bold(colour))


def _between(values: Sequence[float], part: float) -> float:
    index, rest = divmod(part * (len(values) - 1), 1)
    here = values[int(index)]
    return here + rest * (values[min(int(index) + 1, len(values) - 1)] - here)
