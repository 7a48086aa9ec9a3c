"""A curve, in the theme's colours and in signs that every terminal has."""

from collections.abc import Mapping

from textual.color import Color
from textual_plotext import PlotextPlot

_MOST_TICKS = 12


class Plot(PlotextPlot):
    def show_shares(self, title: str, shares: Mapping[int, float], last: int, par: float) -> None:
        """Plots shares from 0 to 1 over the numbers 1 to `last`, with a line at `par`."""
        plot, accent = self.plt, Color.parse(self.app.current_theme.accent or "yellow").rgb
        plot.clear_data()
        plot.title(title)
        plot.xlim(1, max(2, last))
        plot.ylim(0, 1)
        plot.xticks(list(range(1, last + 1, 1 + last // _MOST_TICKS)))
        plot.yticks([0, 0.5, 1], ["0%", "50%", "100%"])
        plot.plot([1, max(2, last)], [par, par], marker="╌", color="default")
        if shares:
            plot.plot(list(shares), list(shares.values()), marker="·", color=accent)
            plot.scatter(list(shares), list(shares.values()), marker="●", color=accent)
        self.refresh()
