"""Lines and bars, in the style of the tables."""

import math
from collections.abc import Callable, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.colours import Ink, bold, mix
from cardhall.tui.drawing.sheet import middle


class Curve(NamedTuple):
    values: Sequence[float]
    colour: str
    sign: str
    """Its dots in the line-drawn style."""


class Point(NamedTuple):
    label: str
    share: float | None = None
    """None while it is not yet measured."""
    interval: tuple[float, float] | None = None


def draw_curves(
    canvas: Canvas, area: Region, curves: Sequence[Curve], ticks: Sequence[tuple[float, str]]
) -> None:
    """`ticks` are values with their labels, of which the first and the last bound the chart."""
    plot, pixel = _draw_axis(canvas, area, ticks)
    for values, colour, sign in curves:
        heights = [pixel(_between(values, x / max(1, plot.width - 1))) for x in range(plot.width)]
        for x, (last, y) in enumerate(pairwise([*heights[:1], *heights]), start=plot.x):
            if canvas.appearance.lines:
                canvas.text(x, y // 2, sign, bold(colour))
            else:
                canvas.pixels(x, min(last, y), 1, abs(last - y) + 1, colour)


def draw_shares(canvas: Canvas, area: Region, points: Sequence[Point]) -> None:
    """Joined dots, each with its interval and above its label. The highest is a star."""
    shares = [each.share for each in points if each.share is not None]
    ticks = _share_ticks([*shares, *chain(*(each.interval or () for each in points))], area.height)
    plot, pixel = _draw_axis(canvas, area.shrink((0, 0, 1, 0)), ticks)
    xs = [plot.x + (2 * n + 1) * plot.width // (2 * len(points)) for n in range(len(points))]
    known = [(x, each.share) for x, each in zip(xs, points, strict=True) if each.share is not None]
    for (x1, one), (x2, other) in pairwise(known):
        for x in range(x1, x2):
            share = one + (other - one) * (x - x1) / (x2 - x1)
            canvas.text(x, pixel(share) // 2, "·", canvas.palette.lit)
    free = area.x
    for x, (label, height, interval) in zip(xs, points, strict=True):
        if interval:
            for y in range(pixel(interval[1]) // 2, pixel(interval[0]) // 2 + 1):
                canvas.text(x, y, "│")
        if height is not None:
            sign = "★" if height == max(shares) > min(shares) else "●"
            canvas.text(x, pixel(height) // 2, sign, canvas.palette.lit)
        left = min(x - cell_len(label) // 2, area.right - cell_len(label))
        if left >= free:
            free = canvas.text(left, plot.bottom, label, canvas.palette.faint).right + 1


def draw_interval(
    canvas: Canvas, line: Region, figures: Sequence[float], scale: Sequence[float], colour: str
) -> None:
    """`figures` are an interval's low end, its estimate and its high end.

    `scale` has the values at the line's left end, at a mark for comparison, and at its right end.
    """
    first, best, last, mark = (
        line.x + round((each - scale[0]) / (scale[2] - scale[0] or 1) * (line.width - 1))
        for each in (*figures, scale[1])
    )
    for y in line.line_range:
        canvas.text(mark, y, "╎", canvas.palette.faint)
    y, bar = middle(line), "".join("┿" if x == mark else "━" for x in range(first, last + 1))
    canvas.text(first, y, bar, Ink(mix(colour, canvas.palette.panel, 0.3)))
    canvas.text(best, y, "●", bold(colour))


def draw_bar(canvas: Canvas, line: Region, share: float, colour: str) -> None:
    filled, palette = round(share * line.width), canvas.palette
    canvas.text(line.x, line.y, "╌" * line.width, Ink(mix(palette.well, palette.muted, 0.6)))
    canvas.text(line.x, line.y, ("═" if canvas.appearance.lines else "━") * filled, bold(colour))


def _draw_axis(
    canvas: Canvas, area: Region, ticks: Sequence[tuple[float, str]]
) -> tuple[Region, Callable[[float], int]]:
    """Gives the room beside it, and the way from a value to its height in half cells."""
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
    return plot, pixel


def _share_ticks(shares: Sequence[float], lines: int) -> list[tuple[float, str]]:
    """Round percentages that span the shares, at least three lines apart."""
    low, high = 100 * min(shares, default=0), 100 * max(shares, default=1)
    for step in (2, 5, 10, 20, 25, 50):
        first = min(math.floor(low / step), 100 // step - 1)
        last = max(math.ceil(high / step), first + 1)
        if 3 * (last - first) < lines:
            break
    return [(n * step / 100, f"{n * step}%") for n in range(first, last + 1)]


def _between(values: Sequence[float], part: float) -> float:
    index, rest = divmod(part * (len(values) - 1), 1)
    here = values[int(index)]
    return here + rest * (values[min(int(index) + 1, len(values) - 1)] - here)
