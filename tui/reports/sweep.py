"""Shows a sweep's results as a chart, as a heat map and in sentences."""

from collections.abc import Callable, Iterator

from textual.geometry import Offset, Size

from cardhall.tournaments.experiments.comparison import Estimate
from cardhall.tournaments.experiments.sweep import SweepResult
from cardhall.tournaments.experiments.variation import Setting, name_of, written
from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.charts import Point
from cardhall.tui.drawing.colours import BOLD
from cardhall.tui.drawing.geometry import abridged
from cardhall.tui.drawing.heat_map import HeatMap
from cardhall.tui.drawing.sheet import Cell
from cardhall.tui.text.language import _, ngettext
from cardhall.tui.text.names import printable
from cardhall.tui.text.words import one_of

_CLOSE_ONES_NAMED = 3
_LONGEST_LABEL = 16


def points_of(result: SweepResult) -> list[Point]:
    """Returns the points of the chart for a sweep of one parameter."""
    [key] = result.sweep.axes
    values = tuple(printable(written(row.values[key])) for row in result.rows)
    labels = abridged(values, _LONGEST_LABEL)
    return [
        Point(labels[value], *row.win_share) for value, row in zip(values, result.rows, strict=True)
    ]


def paint_heat_map(result: SweepResult, canvas: Canvas, scroll: Offset) -> Size:
    """Draws the win shares of a sweep of two parameters as a heat map."""
    (down, rows), (across, columns) = result.sweep.axes.items()
    shares, width = [row.win_share.value for row in result.rows], len(columns)
    return HeatMap(
        _("Wins by {down}, on the left, and by {across}, above:", down=down, across=across),
        [Cell(printable(written(value)), BOLD) for value in rows],
        [Cell(printable(written(value)), BOLD) for value in columns],
        [shares[start : start + width] for start in range(0, len(shares), width)],
        even=(max(shares) + min(shares)) / 2,
        reach=(max(shares) - min(shares)) / 2,
        marked=divmod(result.rows.index(result.best), width),
    ).paint(canvas, scroll)


def tell_share(share: Estimate) -> str:
    """Gives a share with its 95% interval, such as "75.0% (47.0% to 91.0%)"."""
    low, high = share.interval
    return _("{share:.1%} ({low:.1%} to {high:.1%})", share=share.value, low=low, high=high)


def tell_sweep(result: SweepResult, name: Callable[[Setting], str] = name_of) -> Iterator[str]:
    best = result.best
    share, games = tell_share(best.win_share), result.deals * result.sweep.gauntlet.plan.seats
    close = [name(row.values) for row in result.rows if not (row.behind_best or row is best)]
    if len({row.win_share.value for row in result.rows}) == 1:
        yield _("Every value wins {share} of {games:,} games.", share=share, games=games)
    else:
        yield _(
            "The best is {best}, which wins {share} of {games:,} games.",
            best=name(best.values),
            share=share,
            games=games,
        )
        if len(close) > _CLOSE_ONES_NAMED:
            yield ngettext(
                "These games cannot tell it from {count} other value.",
                "These games cannot tell it from {count} other values.",
                len(close),
            )
        elif close:
            yield _("These games cannot tell it from {others}.", others=one_of(close))
        else:
            yield _("It is clearly ahead of every other value.")
    if result.faults:
        yield ngettext(
            "{count:,} game was forfeited.", "{count:,} games were forfeited.", result.faults
        )
