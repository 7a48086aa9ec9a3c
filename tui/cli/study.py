"""The command `cardhall study`, which compares a game under several settings of its rules."""

from collections.abc import Iterable, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

import click
from textual.geometry import Offset, Region, Size

from cardhall.engine import BadInput
from cardhall.engine.core.values import spell
from cardhall.engine.games import find_game
from cardhall.tournaments.config.finding import one_bot
from cardhall.tournaments.experiments.study import Study, StudyRow, endings_of, to_rows
from cardhall.tournaments.export.files import check_export, export_rows
from cardhall.tournaments.results.seeds import printed_seed
from cardhall.tournaments.running.executors import open_executor
from cardhall.tournaments.storage.folders import new_folder
from cardhall.tournaments.storage.paths import studies_dir
from cardhall.tui.cli import flag_types, options
from cardhall.tui.cli.english import counted
from cardhall.tui.cli.loading import read_config
from cardhall.tui.cli.printing import print_picture, setting_columns
from cardhall.tui.cli.progress import ProgressWatcher
from cardhall.tui.cli.running import read_settings
from cardhall.tui.cli.self_duel import refuse_set_on_both_sides
from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.charts import draw_bar
from cardhall.tui.drawing.colours import BOLD
from cardhall.tui.drawing.sheet import Cell, Column, Table
from cardhall.tui.reports.tables import draw_estimates
from cardhall.tui.text.names import printable

_LONGEST_BAR = 40


@click.command()
@click.argument("game")
@options.vary_option(required=False)
@click.option("--bot", default="greedy", metavar="B", help="Whose copies fill the table: greedy.")
@click.option(
    "--skill",
    default="lookahead,greedy",
    metavar="A,B",
    help="Skill is how often one A wins among copies of B: lookahead,greedy.",
)
@click.option(
    "--deals", type=flag_types.WHOLE, help="Deals for each setting. If left out, at least 100."
)
@options.decimal_comma_option
@options.run_options
@options.pass_config
def study(
    config_file: Path | None,
    /,
    *,
    game: str,
    vary: tuple[str, ...],
    bot: str,
    skill: str,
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
    if len(pair := options.read_names(skill)) != 2:
        raise BadInput(f"--skill takes a stronger and a weaker bot, A,B, not {skill!r}.")
    names = [one_bot(config.bots, word) for word in (bot, *pair)]
    bot, strong, weak = names
    shared = options.read_pairs("--rules", rules)
    tuning = options.read_sets(sets, game)
    bots = config.resolve_bots(entry.name, names, tuning)
    planned = Study.set_up(
        settings, lambda varied: config.rules(game, {**shared, **varied}), bots, vary
    )
    _refuse_fixing_what_varies(planned, shared)
    refuse_set_on_both_sides(config, bots[1:], tuning)
    path = out or new_folder(studies_dir(), entry.name)
    check_export(csv_file := path / "study.csv")
    deals = planned.runs[0].self_play.plan.deals
    heading = f"{entry.title} · {counted(len(planned.runs), 'setting')} on {counted(deals, 'deal')}"
    watcher = ProgressWatcher(path, config_file, heading, planned.games)
    with watcher.watching(), closing(open_executor(workers, cluster, watcher.noticed)) as executor:
        rows = planned.run(path, executor, watcher)
    assert rows
    export_rows(to_rows(rows), csv_file, decimal_comma=decimal_comma)
    if as_json:
        seed = printed_seed(planned.runs[0].self_play.plan)
        about = {"game": entry.name, "bot": bot, "skill": [strong, weak], "seed": seed}
        files = {"folder": str(path), "csv": str(csv_file)}
        options.print_json(
            about | {"deals": deals, "rows": [row.to_json() for row in rows]} | files
        )
        return
    for question, paint in (
        (f"The edge of each seat, among copies of {bot}. Seat 1 starts.", _paint_seats),
        ("The length of a game, in turns.", _paint_lengths),
        ("How games end.", _paint_endings),
        (f"How much skill counts: one {strong} among copies of {weak}.", _paint_skill),
    ):
        click.secho(f"\n{printable(question)}", bold=True, nl=False)
        print_picture(partial(paint, rows))
    click.echo("\nThe mark on each line is an even share of the wins.")
    if faults := sum(row.faults for row in rows):
        click.echo(f"Forfeited: {counted(faults, 'game')}.")
    click.echo(f"The table is in {csv_file}")


def _refuse_fixing_what_varies(planned: Study, rules: Iterable[str]) -> None:
    if "seats" in planned.axes:
        options.refuse_typed("while --vary sets the seats", "--seats")
    for name in map(spell, rules):
        if name in planned.axes:
            raise BadInput(f"--rules {name} has no effect while --vary sets that rule.")


def _paint_seats(rows: Sequence[StudyRow], canvas: Canvas, scroll: Offset) -> Size:
    seats = [(row, seat, share) for row in rows for seat, share in enumerate(row.seats)]
    labels = setting_columns([{} if seat else row.values for row, seat, _ in seats])
    labels.append(Column("Seat", [str(seat + 1) for _, seat, _ in seats]))
    shares, pars = [share for *_, share in seats], [row.par for row, *_ in seats]
    return Size(canvas.area.width, draw_estimates(canvas, scroll, labels, shares, pars))


def _paint_lengths(rows: Sequence[StudyRow], canvas: Canvas, scroll: Offset) -> Size:
    ranges = ("{:.1f} to {:.1f}".format(*row.turns.interval) for row in rows)
    columns = [
        *setting_columns([row.values for row in rows]),
        Column("Mean", [Cell(f"{row.turns.value:.1f}", BOLD) for row in rows]),
        Column("95% range", [Cell(text, canvas.palette.faint) for text in ranges]),
        Column("Shortest", [str(row.turns_range[0]) for row in rows]),
        Column("Longest", [str(row.turns_range[1]) for row in rows]),
    ]
    table, longest = Table(canvas, scroll, columns), max(row.turns.value for row in rows)
    width = min(_LONGEST_BAR, canvas.area.width - table.right)
    for number, line in table.rows():
        bar = Region(table.right, line.y, width, 1)
        draw_bar(canvas, bar, rows[number].turns.value / longest, canvas.palette.accent)
    table.draw()
    return Size(table.right, table.bottom)


def _paint_endings(rows: Sequence[StudyRow], canvas: Canvas, scroll: Offset) -> Size:
    columns = setting_columns([row.values for row in rows])
    for ending in endings_of(rows):
        shares = [f"{row.endings.get(ending, 0):.1%}" for row in rows]
        columns.append(Column(printable(ending).capitalize(), shares))
    columns.append(Column("Win shared", [f"{row.shared_wins:.1%}" for row in rows]))
    table = Table(canvas, scroll, columns)
    table.draw()
    return Size(table.right, table.bottom)


def _paint_skill(rows: Sequence[StudyRow], canvas: Canvas, scroll: Offset) -> Size:
    labels, shares = setting_columns([row.values for row in rows]), [row.skill for row in rows]
    bottom = draw_estimates(canvas, scroll, labels, shares, [row.par for row in rows])
    return Size(canvas.area.width, bottom)
