"""Runs a tournament or a duel for a command, and prints its results."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.config.tournament import TournamentConfig
from cardhall.tournaments.results.folder import Folder
from cardhall.tournaments.results.report import Report, report
from cardhall.tournaments.running.runner import Tournament
from cardhall.tournaments.scheduling.plan import Plan
from cardhall.tui.cli import options
from cardhall.tui.cli.printing import print_report
from cardhall.tui.cli.progress import ProgressWatcher
from cardhall.tui.cli.self_duel import refuse_set_on_both_sides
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
    update: bool = False,
    skipped: list[dict[str, str]] | None = None,
    **flags: Any,
) -> None:
    """Runs the tournament that `table` describes, where any flag overrides the table's value."""
    table["rules"] = table.get("rules", {}) | options.read_pairs("--rules", rules)
    settings = read_settings(config, table, flags, out)
    if out and not (settings.deals or settings.sprt) and Folder(out).plan_file.exists():
        # The same command resumes the same run, even where the default has since changed.
        settings = replace(settings, deals=Folder(out).plan().deals)
    tuning = options.read_sets(sets, settings.game)
    tournament = Tournament.set_up(config, name, settings, tuning, Folder(out) if out else None)
    if settings.kind == "duel":
        refuse_set_on_both_sides(config, tournament.bots, tuning)
    tournament = replace(tournament, updates=update).without(
        [entry["bot"] for entry in skipped or ()]
    )
    folder = Folder(out) if out else Folder.new(tournament.plan.game)

    watcher = ProgressWatcher(folder.path, config.extra)
    if not (settings.deals or settings.sprt):
        watcher.say(
            f"No --deals given, so {tournament.plan.deals:,}. {tell_duration(tournament.plan)}"
        )
    for names in _identical_plug_ins(tournament.plan):
        watcher.say(f"These have the same code and parameters: {', '.join(names)}.")
    with watcher.watching():
        progress = tournament.run(folder, watcher, workers=workers, cluster=cluster)
    if as_json:
        left_out = {} if skipped is None else {"skipped": skipped}
        options.print_json(document(report(progress), folder) | left_out)
    else:
        print_report(report(progress))


def document(result: Report, folder: Folder) -> dict[str, Any]:
    """Returns a tournament's results as the JSON that `--json` prints."""
    return result.to_json() | {"folder": str(folder.path)}


def read_settings(
    config: Config, table: dict[str, Any], flags: Mapping[str, object], out: Path | None
) -> TournamentConfig:
    """Reads a tournament's settings from `table`, where any flag overrides the table's value.

    If neither gives a time limit, a resumed run keeps the one that it has stored.
    """
    typed = {name: value for name, value in flags.items() if value is not None}
    settings = TournamentConfig.read(table | typed)
    stored = Folder(out).first_plan() if out else None
    return replace(
        settings,
        move_seconds=settings.move_seconds
        or (stored and stored.move_seconds)
        or config.move_seconds,
        game_seconds=settings.game_seconds or (stored.game_seconds if stored else None),
    )


def _identical_plug_ins(plan: Plan) -> list[list[str]]:
    """Lists the groups of entrants that differ only in name, such as a file handed in twice."""
    names = defaultdict(list)
    for entrant in plan.entrants:
        if entrant.source_sha256:
            class_name = entrant.strategy.rpartition(":")[2]
            same = (
                entrant.source_sha256,
                entrant.helpers_sha256,
                entrant.data_sha256,
                class_name,
                str(entrant.parameters),
            )
            names[same].append(entrant.name)
    return [group for group in names.values() if len(set(group)) > 1]
