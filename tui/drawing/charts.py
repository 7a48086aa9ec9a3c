"""Draws line charts, confidence intervals and progress bars on a canvas."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.colours import Ink, bold, mix
from cardhall.tui.drawing.sheet import middle
from cardhall.tui.drawing.themes import DARK


class Curve(NamedTuple):
    """One line of a line chart."""

    values: Sequence[float]
    """The values that the line passes through, at equal distances from left to right."""
    colour: str
    sign: str
    """The character that the line is made of in the line style, and is marked with otherwise."""


class Point(NamedTuple):
    """One measurement in a chart of shares, such as a bot's win rate at one parameter value."""

    label: str
    share: float | None = None
    """The measured share from 0 to 1, or None if it has not been measured yet."""
    interval: tuple[float, float] | None = None
    """The low and the high end of the share's confidence interval."""


def draw_curves(
    canvas: Canvas, area: Region, curves: Sequence[Curve], ticks: Sequence[tuple[float, str]]
) -> None:
    """Draws a line chart.

    `ticks` are the values to mark on the vertical axis, each with its label. The first is at the
    bottom of the chart, and the last is at the top.
    """
    plot, pixel_y = _draw_axis(canvas, area, ticks)
    for values, colour, sign in curves:
        previous_y = pixel_y(values[0])
        for column in range(plot.width):
            x, y = plot.x + column, pixel_y(_interpolate(values, column / max(1, plot.width - 1)))
            if canvas.appearance.lines:
                canvas.text(x, y // 2, sign, bold(colour))
            else:
                canvas.pixels(x, min(previous_y, y), 1, abs(previous_y - y) + 1, colour)
            previous_y = y
    if len(curves) > 1 and not canvas.appearance.lines:
        # Signs along the lines tell them apart for someone who cannot tell their colours.
        for number, (values, colour, sign) in enumerate(curves):
            for column in range(plot.width - 1 - 2 * number, 0, -max(10, 2 * len(curves))):
                y = pixel_y(_interpolate(values, column / max(1, plot.width - 1)))
                canvas.text(plot.x + column, y // 2, sign, bold(DARK, colour))


def draw_shares(canvas: Canvas, area: Region, points: Sequence[Point]) -> None:
    """Draws a chart of percentages as connected dots, each with an error bar and a label below.

    The highest point is drawn as a star, unless all are equal. A label is left out if it would
    overlap the one before.
    """
    shares = [point.share for point in points if point.share is not None]
    interval_ends = [end for point in points for end in point.interval or ()]
    ticks = _share_ticks([*shares, *interval_ends], area.height)
    plot, pixel_y = _draw_axis(canvas, area.shrink((0, 0, 1, 0)), ticks)
    xs = [plot.x + (2 * n + 1) * plot.width // (2 * len(points)) for n in range(len(points))]
    measured = [
        (x, point.share) for x, point in zip(xs, points, strict=True) if point.share is not None
    ]
    for (left_x, left_share), (right_x, right_share) in pairwise(measured):
        for x in range(left_x, right_x):
            between = left_share + (right_share - left_share) * (x - left_x) / (right_x - left_x)
            canvas.text(x, pixel_y(between) // 2, "·", canvas.palette.lit)
    first_free_x = area.x
    for x, (label, share, interval) in zip(xs, points, strict=True):
        if interval:
            low, high = interval
            for y in range(pixel_y(high) // 2, pixel_y(low) // 2 + 1):
                canvas.text(x, y, "│")
        if share is not None:
            is_best = share == max(shares) and share > min(shares)
            canvas.text(x, pixel_y(share) // 2, "★" if is_best else "●", canvas.palette.lit)
        left = min(x - cell_len(label) // 2, area.right - cell_len(label))
        if left >= first_free_x:
            first_free_x = canvas.text(left, plot.bottom, label, canvas.palette.faint).right + 1


def draw_interval(
    canvas: Canvas, line: Region, figures: Sequence[float], scale: Sequence[float], colour: str
) -> None:
    """Draws a confidence interval as a horizontal bar, with a dot for the estimate.

    `figures` are the interval's low end, the estimate and the interval's high end. `scale` has
    three values too: the value at the left edge of `line`, a reference value that is marked with a
    vertical line, and the value at the right edge.
    """
    leftmost, reference, rightmost = scale
    span = (rightmost - leftmost) or 1

    def x_of(value: float) -> int:
        return line.x + round((value - leftmost) / span * (line.width - 1))

    low_x, estimate_x, high_x = map(x_of, figures)
    reference_x = x_of(reference)
    for y in line.line_range:
        canvas.text(reference_x, y, "╎", canvas.palette.faint)
    bar = "".join("┿" if x == reference_x else "━" for x in range(low_x, high_x + 1))
    canvas.text(low_x, middle(line), bar, Ink(mix(colour, canvas.palette.panel, 0.3)))
    canvas.text(estimate_x, middle(line), "●", bold(colour))


def draw_bar(canvas: Canvas, line: Region, share: float, colour: str) -> None:
    """Draws a progress bar that is filled to `share`, which runs from 0 to 1."""
    filled, palette = round(share * line.width), canvas.palette
    canvas.text(line.x, line.y, "╌" * line.width, Ink(mix(palette.well, palette.muted, 0.6)))
    canvas.text(line.x, line.y, ("═" if canvas.appearance.lines else "━") * filled, bold(colour))


def _draw_axis(
    canvas: Canvas, area: Region, ticks: Sequence[tuple[float, str]]
) -> tuple[Region, Callable[[float], int]]:
    """Draws a chart's background, its vertical axis and its grid lines.

    Returns the region that is left for the data, and a function that converts a value to its y
    coordinate in pixels.
    """
    palette, low, high = canvas.palette, ticks[0][0], ticks[-1][0]
    span = (high - low) or 1
    axis, plot = area.split_vertical(max(cell_len(label) for _, label in ticks) + 1)
    canvas.fill(plot, palette.well)

    def pixel_y(value: float) -> int:
        return 2 * plot.bottom - 1 - round((2 * plot.height - 1) * (value - low) / span)

    grid_ink = Ink(mix(palette.well, palette.muted, 0.3))
    for value, label in ticks:
        canvas.right(axis, pixel_y(value) // 2, f"{label} ", palette.faint)
        canvas.text(plot.x, pixel_y(value) // 2, "╌" * plot.width, grid_ink)
    return plot, pixel_y


def _share_ticks(shares: Sequence[float], lines: int) -> list[tuple[float, str]]:
    """Chooses round percentages for an axis that covers all `shares` and is `lines` lines high.

    It takes the smallest step that keeps the ticks three lines apart, or else steps of 50%.
    """
    low, high = 100 * min(shares, default=0), 100 * max(shares, default=1)
    for step in (2, 5, 10, 20, 25, 50):
        first = min(math.floor(low / step), 100 // step - 1)
        last = max(math.ceil(high / step), first + 1)
        if 3 * (last - first) < lines:
            break
    return [(n * step / 100, f"{n * step}%") for n in range(first, last + 1)]


def _interpolate(values: Sequence[float], position: float) -> float:
    """Interpolates linearly in `values`, where position 0 is the first value and 1 is the last."""
    index, fraction = divmod(position * (len(values) - 1), 1)
    before, after = values[int(index)], values[min(int(index) + 1, len(values) - 1)]
    return before + fraction * (after - before)
