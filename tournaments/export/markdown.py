"""Writes the two Markdown exports, standings.md and games.md."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import TextIO

from cardhall.tournaments.export import tables
from cardhall.tournaments.export.formats import Rows, escaped, write_markdown
from cardhall.tournaments.results.games import ListedGame
from cardhall.tournaments.results.head_to_head import CrossTable
from cardhall.tournaments.results.report import Report
from cardhall.tournaments.results.settings import setting_lines
from cardhall.tournaments.results.tie_breaks import TieBreak
from cardhall.tournaments.scheduling.plan import Plan

_ABOUT_CROSS_TABLES = (
    "How often the bot of a row finished ahead of the bot of a column, and of how many games. "
    "A draw counts half."
)


def write_summary(report: Report, seed: int | None, file: TextIO) -> None:
    """Writes the standings, a knock-out's groups and ties, the cross-tables and the settings."""
    _write_notice(report, file)
    write_markdown(tables.standings(report), file)
    _write_tie_breaks(report.tie_breaks, file)
    if report.guards:
        file.write(f"\n{escaped(str(report.guards.message))}\n")
    if report.stages:
        file.write("\n## Groups and ties\n\n")
        write_markdown(tables.bracket(report), file)
        _write_tie_breaks(chain(*(stage.tie_breaks for stage in report.stages)), file)
    if report.cross_tables:
        file.write(f"\n## Cross-table\n\n{_ABOUT_CROSS_TABLES}\n")
    for table in report.cross_tables:
        file.write(f"\n### {table.name}\n\n" if table.name else "\n")
        write_markdown(_cross_table(table, report.plan.labels), file)
    file.write("\n## Settings\n\n")
    write_markdown(_settings(report.plan, seed), file)
    file.write("\n")
    write_markdown(_entrants(report.plan), file)


def write_games(
    report: Report, games: Sequence[ListedGame], seed: int | None, file: TextIO
) -> None:
    _write_notice(report, file)
    write_markdown(tables.games(report.plan, games, seed), file)


def _write_notice(report: Report, file: TextIO) -> None:
    if not report.finished:
        file.write(f"**{report.unfinished_notice}**\n\n")


def _write_tie_breaks(tie_breaks: Iterable[TieBreak], file: TextIO) -> None:
    if items := [f"- {escaped(str(tie_break.message))}\n" for tie_break in tie_breaks]:
        file.writelines(["\n", *items])


def _cross_table(table: CrossTable, names: Sequence[str]) -> Rows:
    yield ["bot", *(names[entrant] for entrant in table.entrants)]
    for one in table.entrants:
        pairs = (table.pairs.get((one, other)) for other in table.entrants)
        yield [
            names[one],
            *(f"{pair.ahead:.0%} of {pair.games:,}" if pair else "" for pair in pairs),
        ]


def _settings(plan: Plan, seed: int | None) -> Rows:
    yield ["setting", "value"]
    for label, value, note in setting_lines(plan, seed):
        yield [str(label), f"{value} ({note})" if note else str(value)]


def _entrants(plan: Plan) -> Rows:
    yield ["bot", "strategy", "parameters"]
    for name, entrant in zip(plan.labels, plan.entrants, strict=True):
        values = (f"{label} = {value}" for label, value in tables.parameters(entrant, plan.game))
        yield [name, tables.strategy(entrant), ", ".join(values)]
