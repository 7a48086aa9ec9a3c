"""Paints a column for each turn: the winning chance after it, topped by the chance that it lost."""

from collections.abc import Sequence

from textual.geometry import Region

from cardhall.ai.analysis.judge import Verdict
from cardhall.ai.analysis.review import TurnReview
from cardhall.tui.drawing.canvas import Canvas, Spot
from cardhall.tui.drawing.charts import draw_curves
from cardhall.tui.drawing.colours import Ink, mix
from cardhall.tui.screens.review.report_card import ink_of
from cardhall.tui.text.marks import MARKS

_TICKS = [(0.0, "0%"), (0.5, "50%"), (1.0, "100%")]
_WIDEST = 8


def paint_turn_chart(
    canvas: Canvas, area: Region, turns: Sequence[TurnReview], count: int, chosen: int
) -> None:
    """Paints the `turns` that have been judged so far, on a chart that has space for `count`."""
    palette = canvas.palette
    chart, below = area.split_horizontal(-2)
    draw_curves(canvas, chart, [], _TICKS)
    _axis, plot = chart.split_vertical(len(_TICKS[-1][1]) + 1)
    # With more turns than cells, the pitch is a fraction, and some turns share a column.
    pitch = plot.width / count if count > plot.width else min(_WIDEST, plot.width // max(1, count))
    width = max(1, int(pitch) - 1)
    left = plot.x + (plot.width - int(pitch * count) + 1) // 2
    # If turns share a column, the one that matters most is drawn last, and so lies on top.
    for index in sorted(
        range(len(turns)), key=lambda number: (number == chosen, turns[number].loss)
    ):
        turn = turns[index]
        column = Region(left + int(index * pitch), plot.y, width, plot.height)
        lost = palette.alert if turn.verdict >= Verdict.MISTAKE else palette.muted
        kept = palette.accent if index == chosen else mix(palette.felt, palette.text, 0.3)
        if turn.verdict is not Verdict.BEST:
            _draw_column(canvas, column, turn.chances + turn.cost, lost, "×")
        _draw_column(canvas, column, turn.chances, kept, "█")
        sign = canvas.centre(
            column, below.y, MARKS[turn.verdict].sign, ink_of(turn.verdict, palette)
        )
        if index == chosen:
            canvas.text(sign.x, below.y + 1, "▲", palette.lit)
        whole = Region(column.x, area.y, max(1, int(pitch)), area.height)
        canvas.mark(Spot("turn", (index,)), whole, column)


def _draw_column(canvas: Canvas, column: Region, share: float, colour: str, sign: str) -> None:
    """Fills the lower `share` of a column with a colour, or with `sign` in the line-drawn style."""
    pixels = max(1, round(2 * column.height * min(1.0, share)))
    if canvas.appearance.lines:
        for y in range(column.bottom - (pixels + 1) // 2, column.bottom):
            canvas.text(column.x, y, sign * column.width, Ink(colour))
    else:
        canvas.pixels(column.x, 2 * column.bottom - pixels, column.width, pixels, colour)
