"""The command `cardhall sweep`, which measures a bot at several values of its parameters."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

import click
from textual.geometry import Offset, Size

from cardhall.ai.protocol.bot import read_values
from cardhall.engine import BadInput
from cardhall.engine.games import find_game
from cardhall.tournaments.config.finding import one_bot
from cardhall.tournaments.experiments.sweep import Sweep, SweepResult, SweepRow
from cardhall.tournaments.experiments.variation import name_of
from cardhall.tournaments.export.files import check_export, export_rows
from cardhall.tournaments.results.folder import Folder
from cardhall.tournaments.storage.folders import new_folder
from cardhall.tournaments.storage.paths import sweeps_dir
from cardhall.tui.cli import flag_types, options
from cardhall.tui.cli.english import counted
from cardhall.tui.cli.loading import read_config
from cardhall.tui.cli.printing import paint_shares, print_picture, setting_columns
from cardhall.tui.cli.progress import ProgressWatcher
from cardhall.tui.cli.running import read_settings
from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.sheet import Column
from cardhall.tui.reports.sweep import paint_heat_map, points_of, tell_sweep
from cardhall.tui.reports.tables import draw_estimates
from cardhall.tui.text.names import printable


@click.command()
@click.argument("game")
@click.argument("bot")
@options.vary_option(required=True)
@click.option("--against", default="greedy", metavar="B", help="Whom every value plays: greedy.")
@click.option(
    "--deals", type=flag_types.WHOLE, help="Deals for each value. If left out, about two minutes'."
)
@options.decimal_comma_option
@options.run_options
@options.pass_config
def sweep(
    config_file: Path | None,
    /,
    *,
    game: str,
    bot: str,
    vary: tuple[str, ...],
    against: str,
    decimal_comma: bool,
    rules: tuple[str, ...],
    sets: tuple[str, ...],
    workers: int | None,
    cluster: str | None,
    out: Path | None,
    as_json: bool,
    **flags: float | None,
) -> None:
    config, entry = read_config(config_file), find_game(game)
    settings = read_settings(config, {"game": game, "bots": []}, flags, out)
    names = [one_bot(config.bots, word) for word in (bot, against)]
    tuning = options.read_sets(sets, game)
    planned = Sweep.set_up(
        settings,
        config.rules(game, options.read_pairs("--rules", rules)),
        config.resolve_bots(entry.name, names, tuning),
        vary,
    )
    if names[0] != names[1]:  # if they are the same bot, --set still changes the opponent
        for name, values in tuning.items():
            if config.bots.canonical_name(name) == names[0]:
                _refuse_setting_what_varies(planned, values)
    path, plan = out or new_folder(sweeps_dir(), entry.name), planned.gauntlet.plan
    check_export(csv_file := path / "sweep.csv")
    heading = (
        f"{entry.title} · {names[0]} against {names[1]} · {plan.seats} seats · "
        f"{len(plan.entrants) - 1} values on {counted(plan.deals, 'deal')}"
    )
    watcher = ProgressWatcher(path, config_file, heading)
    with watcher.watching():
        progress = planned.gauntlet.run(Folder(path), watcher, workers=workers, cluster=cluster)
    result = planned.result(progress)
    assert result
    export_rows(result.to_rows(), csv_file, decimal_comma=decimal_comma)
    if as_json:
        options.print_json(result.to_json() | {"folder": str(path), "csv": str(csv_file)})
        return
    print_picture(partial(_paint_table, result))
    if len(vary) == 1:
        print_picture(partial(paint_shares, points_of(result), next(iter(result.sweep.axes))))
    else:
        print_picture(partial(paint_heat_map, result))
    click.echo()
    click.echo(printable(" ".join(tell_sweep(result))))
    baseline = printable(name_of(result.baseline.values))
    click.echo(f"Differences are from {baseline}, in points of win share, paired by deal.")
    click.echo(f"The table is in {csv_file}")


def _refuse_setting_what_varies(planned: Sweep, given: Mapping[str, str]) -> None:
    """Refuses `--set` for a key that varies, unless it picks one of the values as the baseline."""
    parameters = planned.bot.parameters(planned.gauntlet.plan.game)
    for key, value in read_values(parameters, given).items():
        if key in planned.axes and value not in planned.axes[key]:
            raise BadInput(f"--set has no effect on {key}, since --vary lacks that value.")


def _paint_table(result: SweepResult, canvas: Canvas, scroll: Offset) -> Size:
    rows = result.rows
    differences = ["" if row is result.baseline else _difference(row) for row in rows]
    bottom = draw_estimates(
        canvas,
        scroll,
        setting_columns([row.values for row in rows]),
        [row.win_share for row in rows],
        [result.par] * len(rows),
        [Column("Difference", differences)],
    )
    return Size(canvas.area.width, bottom)


def _difference(row: SweepRow) -> str:
    points, (low, high) = row.difference
    return f"{100 * points:+z.1f} ({100 * low:+z5.1f} to {100 * high:+z5.1f})"
