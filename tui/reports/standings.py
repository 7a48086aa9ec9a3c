"""A tournament's report as tables, the same in the terminal and in the app."""

from collections.abc import Iterator
from itertools import pairwise

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from cardhall.engine.games import GAMES
from cardhall.tournaments.results.report import Report, Standing
from cardhall.tournaments.results.sprt import BOUND
from cardhall.tournaments.scheduling.plan import Plan
from cardhall.tournaments.scheduling.schedule import Stage
from cardhall.tournaments.tuning.tuner import Tuning, Verdict
from cardhall.tui.text.words import counted, printable

_ROUNDS_SHOWN = 100
_NO_RESULT = "No deal has been played from every seat yet."


def describe(plan: Plan) -> str:
    parts = [GAMES[plan.game].title, plan.kind, counted(plan.seats, "seat")]
    return " · ".join([*parts, f"{'up to ' * bool(plan.sprt_margin)}{counted(plan.deals, 'deal')}"])


def tell_duel(report: Report) -> str:
    if not (challenger := report.challenger):
        return _NO_RESULT
    low, high = challenger.win_share_interval
    faults = sum(each.faults for each in report.standings)
    return (
        f"{challenger.bot} wins {challenger.win_share:.1%} of {counted(report.games, 'game')} "
        f"(95% range {low:.1%} to {high:.1%}; par {1 / report.plan.seats:.1%})."
        + f" {faults:,} were forfeited."
        * bool(faults)
    )


def describe_tuning(tuning: Tuning) -> str:
    duel, names = tuning.outline.duel, ", ".join(tuning.outline.parameters)
    title = f"{GAMES[duel.game].title} · {counted(duel.seats, 'seat')}"
    return f"{title} · tuning {names} of {tuning.start.name} · {counted(tuning.games, 'game')}"


def tell_verdict(verdict: Verdict, start: str) -> str:
    gain, low, high = (f"{100 * each:+.1f}" for each in (verdict.gain, *verdict.interval))
    return (
        f"{'A confirmed gain' if verdict.confirmed else 'No real gain was found'}: {gain} points "
        f"of win share against {start} (95% range {low} to {high}, {verdict.games:,} games "
        f"on fresh deals{f', {verdict.faults} of them forfeited' * bool(verdict.faults)})."
    )


def standings(report: Report, width: int) -> RenderableType:
    if not report.standings:
        return Text(_NO_RESULT)
    low = min(each.rating_interval[0] for each in report.standings)
    high = max(each.rating_interval[1] for each in report.standings)
    bar_width = max(8, min(48, width - 68))
    faults = any(each.faults for each in report.standings)
    table = _table("#", "Bot", "Games", "Wins", "Score", "Rating", "95% range", "")
    if faults:
        table.add_column("Faults", justify="right")
    for place, each in enumerate(report.standings, start=1):
        table.add_row(
            str(place),
            _name(each.bot),
            f"{each.games:,}",
            f"{each.win_share:.1%}",
            f"{each.mean_score:.1f}",
            f"{each.rating:+.0f}",
            "{:+.0f} to {:+.0f}".format(*each.rating_interval),
            _bar(each, low, high, bar_width),
            *[str(each.faults)] * faults,
        )
    return Group(table, "", *(Text(printable(line)) for line in _findings(report)))


def cross_table(report: Report) -> RenderableType:
    order = [each.entrant for each in report.standings]
    table = _table("#", "Bot", *(f"v {place}" for place in range(1, len(order) + 1)))
    for place, each in enumerate(report.standings, start=1):
        shares = (report.cross_table.get((each.entrant, other)) for other in order)
        cells = ("·" if share is None else f"{share:.0%}" for share in shares)
        table.add_row(str(place), _name(each.bot), *cells)
    seats = "   ".join(f"{seat}: {share:.1%}" for seat, share in enumerate(report.seat_win_share))
    return Group(
        "How often a bot finished ahead of each other:", table, "", f"Wins by seat   {seats}"
    )


def timings(report: Report) -> RenderableType:
    table = _table("#", "Bot", "Mean decision", "Median turn")
    for place, each in enumerate(report.standings, start=1):
        times = (f"{seconds * 1e3:,.1f} ms" for seconds in report.timing[each.entrant].values())
        table.add_row(str(place), _name(each.bot), *times)
    return table


def rounds(plan: Plan, stages: list[Stage]) -> RenderableType:
    """The tables of each round, with the byes. Every deal goes through all of them."""
    names = [printable(name) for name in plan.names]
    table = Table.grid(padding=(0, 2))
    for stage in stages:
        table.add_row(Text(stage.name, style="bold"), counted(stage.games, "game"))
        for number, tables in enumerate(stage.rounds[:_ROUNDS_SHOWN], start=1):
            lines = [" – ".join(names[entrant] for entrant in each) for each in tables]
            if byes := stage.byes(tables):
                lines.append(f"bye: {', '.join(names[entrant] for entrant in byes)}")
            table.add_row(f"Round {number}", Text("\n".join(lines)))
        if len(stage.rounds) > _ROUNDS_SHOWN:
            table.add_row("", f"and {counted(len(stage.rounds) - _ROUNDS_SHOWN, 'more round')}")
    return table


def _findings(report: Report) -> Iterator[str]:
    plan = report.plan
    if report.champion:
        yield f"{report.champion} wins the knock-out."
    if plan.kind == "duel":
        yield tell_duel(report)
    if report.sprt and plan.sprt_margin:
        verdicts = {
            "stronger": f"{plan.names[0]} is stronger",
            "not stronger": f"{plan.names[0]} is not {plan.sprt_margin:.1%} above par",
            None: "no answer yet",
        }
        ratio = f"log-likelihood ratio {report.sprt.llr:+.2f}, bounds at {BOUND:.2f}"
        yield f"SPRT: {verdicts[report.sprt.verdict]} ({ratio})."
    for upper, lower in pairwise(report.standings):
        if not upper.clear_of_next:
            yield f"These games cannot tell {upper.bot} and {lower.bot} apart."


def _table(*headings: str) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for heading in headings:
        if heading == "Bot":
            table.add_column(heading, max_width=24)  # the one column that may give way
        else:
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
