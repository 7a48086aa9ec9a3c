"""A tournament's report as tables, the same in the terminal and in the app."""

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from cardhall.tournaments.results.report import Report, Standing
from cardhall.tournaments.scheduling.plan import Plan
from cardhall.tournaments.scheduling.schedule import Stage
from cardhall.tui.reports.findings import NO_RESULT, count_games, findings
from cardhall.tui.text.language import _, ngettext, tell
from cardhall.tui.text.names import printable

_ROUNDS_SHOWN = 100
_TABLES_SHOWN = 1000
_OPPONENTS_SHOWN = 20


def standings(report: Report, width: int) -> RenderableType:
    if not report.standings:
        return Text(_(NO_RESULT))
    low = min(each.rating_interval[0] for each in report.standings)
    high = max(each.rating_interval[1] for each in report.standings)
    bar_width = max(8, min(48, width - 68))
    faults = any(each.faults for each in report.standings)
    table = _table(_("Games"), _("Wins"), _("Score"), _("Rating"), _("95% range"), "")
    if faults:
        table.add_column(_("Faults"), justify="right")
    for place, each in enumerate(report.standings, start=1):
        table.add_row(
            str(place),
            _name(each.bot),
            f"{each.games:,}",
            f"{each.win_share:.1%}",
            "–" if each.mean_score is None else f"{each.mean_score:.1f}",
            f"{each.rating:+.0f}",
            _(
                "{low:+.0f} to {high:+.0f}",
                low=each.rating_interval[0],
                high=each.rating_interval[1],
            ),
            _bar(each, low, high, bar_width),
            *([str(each.faults)] if faults else []),
        )
    return Group(table, "", *(Text(printable(line)) for line in findings(report)))


def cross_table(report: Report) -> RenderableType:
    order = [each.entrant for each in report.standings[:_OPPONENTS_SHOWN]]
    table = _table(*(_("v {place}", place=place) for place in range(1, len(order) + 1)))
    for place, each in enumerate(report.standings[:_OPPONENTS_SHOWN], start=1):
        shares = (report.cross_table.get((each.entrant, other)) for other in order)
        cells = ("·" if share is None else f"{share:.0%}" for share in shares)
        table.add_row(str(place), _name(each.bot), *cells)
    heading = _("How often a bot finished ahead of each other:")
    if len(report.standings) > _OPPONENTS_SHOWN:
        heading = _(
            "How often each of the best {count} finished ahead of another:", count=len(order)
        )
    seats = zip(report.seat_win_share, report.seat_win_share_interval, strict=True)
    by_seat = (
        _(
            "Seat {seat} wins {share:.1%} (95% range {low:.1%} to {high:.1%}).",
            seat=seat,
            share=share,
            low=low,
            high=high,
        )
        for seat, (share, (low, high)) in enumerate(seats)
    )
    return Group(heading, table, "", *by_seat)


def timings(report: Report) -> RenderableType:
    table = _table(_("Mean decision"), _("Median turn"))
    for place, each in enumerate(report.standings, start=1):
        times = (
            _("{time:,.1f} ms", time=seconds * 1e3)
            for seconds in report.timing[each.entrant].values()
        )
        table.add_row(str(place), _name(each.bot), *times)
    return table


def rounds(plan: Plan, stages: list[Stage]) -> RenderableType:
    """The tables of each round, with the byes. Every deal goes through all of them."""
    names = [printable(name) for name in plan.labels]
    table = Table.grid(padding=(0, 2))
    for stage in stages:
        table.add_row(Text(tell(stage.name), style="bold"), count_games(stage.games))
        shown = min(_ROUNDS_SHOWN, 1 + _TABLES_SHOWN // len(stage.rounds[0]))
        for number, tables in enumerate(stage.rounds[:shown], start=1):
            lines = [" – ".join(names[entrant] for entrant in each) for each in tables]
            if byes := stage.byes(tables):
                lines.append(_("bye: {bots}", bots=", ".join(names[entrant] for entrant in byes)))
            table.add_row(_("Round {number}", number=number), Text("\n".join(lines)))
        if len(stage.rounds) > shown:
            table.add_row(
                "",
                ngettext(
                    "and {count:,} more round",
                    "and {count:,} more rounds",
                    len(stage.rounds) - shown,
                ),
            )
    return table


def _table(*headings: str) -> Table:
    """With a place and a bot before the columns that are named."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    table.add_column("#", justify="right", no_wrap=True)
    table.add_column(_("Bot"), max_width=24)  # the one column that may give way
    for heading in headings:
        table.add_column(heading, justify="right", no_wrap=True)
    return table


def _name(name: str) -> Text:
    return Text(printable(name), no_wrap=True, overflow="ellipsis")


def _bar(standing: Standing, low: float, high: float, width: int) -> Text:
    first, best, last = (
        round((rating - low) / max(1, high - low) * (width - 1))
        for rating in (standing.rating_interval[0], standing.rating, standing.rating_interval[1])
    )
    bar = " " * first + "─" * (best - first) + "●" + "─" * (last - best)
    return Text(bar.ljust(width), style="#d4a017", justify="left")
