"""Running a tournament or a duel, and printing its results."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from rich.console import Console

from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.config.tournament import TournamentConfig
from cardhall.tournaments.results.folder import Folder
from cardhall.tournaments.results.report import Report, report
from cardhall.tournaments.running.runner import Tournament
from cardhall.tui.cli import options
from cardhall.tui.cli.progress import ProgressWatcher
from cardhall.tui.reports import standings
from cardhall.tui.reports.bracket import draw_bracket
from cardhall.tui.reports.findings import tell_duration


def run(
    config: Config,
    name: str,
    table: dict[str, Any],
    *,
    rules: tuple[str, ...],
    sets: tuple[str, ...],
    workers: int | None,
    cluster: str | None,
    out: Path | None,
    as_json: bool,
    more_json: Mapping[str, object] | None = None,
    **flags: Any,
) -> None:
    """Runs the tournament that `table` describes, with the flags laid over it."""
    table |= {key: value for key, value in flags.items() if value is not None}
    table["rules"] = table.get("rules", {}) | options.read_pairs("--rules", rules)
    settings = TournamentConfig.read(table)
    if out and not (settings.deals or settings.sprt) and Folder(out).plan_file.exists():
        # The same command resumes the same run, even where the default has since changed.
        settings = replace(settings, deals=Folder(out).plan().deals)
    tournament = Tournament.set_up(config, name, settings, options.read_sets(sets, settings.game))
    folder = Folder(out) if out else Folder.new(tournament.plan.game)

    watcher = ProgressWatcher(folder.path, config.extra)
    if not (settings.deals or settings.sprt):
        watcher.say(
            f"No --deals given, so {tournament.plan.deals:,}. {tell_duration(tournament.plan)}"
        )
    with watcher.watching():
        progress = tournament.run(folder, watcher, workers=workers, cluster=cluster)
    if as_json:
        options.print_json(
            report(progress).to_json() | {"folder": str(folder.path), **(more_json or {})}
        )
    else:
        _print(report(progress))


def _print(result: Report) -> None:
    console = Console(highlight=False)
    parts = [
        *([draw_bracket(result)] if result.bracket else []),
        standings.standings(result, console.width),
        standings.cross_table(result),
        standings.timings(result),
    ]
    for part in parts:
        console.print()
        console.print(part, crop=False)
