"""The command `cardhall bench`, which measures the speed of the engine and of each bot."""

from contextlib import closing
from pathlib import Path
from statistics import median
from typing import Any

import click

from cardhall.ai.analysis.speed import measure
from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import BadInput, Record
from cardhall.engine.binaries import BUILD
from cardhall.engine.core.options import Rules
from cardhall.engine.games import GAMES, find_game
from cardhall.tournaments.config.finding import find_bots
from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.config.tournament import MAX_DEALS
from cardhall.tournaments.results.record_keys import Clocks
from cardhall.tournaments.running.job import GameJob
from cardhall.tournaments.running.worker_pool import WorkerPool
from cardhall.tui.cli import flag_types, options
from cardhall.tui.cli.loading import read_config
from cardhall.tui.text.names import printable

_LABELS = {
    "random_decisions_per_s": "Random play {:>16,.0f} decisions a second",
    "playout_decisions_per_s": "Greedy playouts {:>12,.0f} decisions a second",
    "copy_us": "A copy {:>21,.1f} µs",
    "sample_us": "A sample {:>19,.1f} µs",
}


@click.command()
@click.argument("games", nargs=-1, metavar="[GAME]...")
@click.option("--bots", metavar="A,B,C", help="The bots to time. All if left out.")
@click.option(
    "--deals",
    type=flag_types.whole(0, MAX_DEALS),
    default=3,
    help="Games for each bot: 3. With 0, no bots.",
)
@click.option(
    "--seconds", type=flag_types.whole(0, 600), default=1, help="Time for each engine figure: 1."
)
@options.rules_option
@options.json_option
@options.trusted_option
@options.pass_config
def bench(
    config_file: Path | None,
    games: tuple[str, ...],
    bots: str | None,
    deals: int,
    seconds: int,
    rules: tuple[str, ...],
    as_json: bool,
) -> None:
    if not deals:
        options.refuse_typed("with --deals 0", "--bots")
    config = read_config(config_file)
    if bots is None:
        names = [name for name in config.bots if deals and not config.bots.problem(name)]
    elif not (names := find_bots(config.bots, options.read_names(bots)).names):
        raise BadInput(f"--bots takes at least one name, not {bots!r}.")
    specs = [config.bot(name) for name in names]
    overrides = options.read_pairs("--rules", rules)
    tables = {find_game(game).name: config.rules(game, overrides) for game in games or GAMES}
    report: dict[str, Any] = {"build": BUILD}
    for game, game_rules in tables.items():
        click.echo(f"Measuring {GAMES[game].title}", err=True)
        report[game] = measure(game, game_rules, seconds)
        report[game]["bots"] = {
            spec.name: _time_turns(config, game, game_rules, spec, deals) for spec in specs if deals
        }
    if as_json:
        options.print_json(report)
        return
    click.echo(f"Build: {BUILD}")
    for game in tables:
        _print(game, report[game])


def _time_turns(
    config: Config, game: str, rules: Rules, bot: BotSpec, deals: int
) -> dict[str, Any]:
    """Measures a bot's turns among greedy opponents, in a worker process as in a tournament."""

    table = [bot, *[BotSpec("greedy", "greedy")] * (GAMES[game].usual_seats - 1)]
    with closing(WorkerPool()) as pool:
        records = [
            Record.from_json(
                pool.play(GameJob(game, rules, seed, table, "bench", config.move_seconds))
            )
            for seed in range(deals)
        ]
    turns = [ms for record in records for ms in Clocks.read(record).turn_ms[0]]
    return {
        "turns": len(turns),
        "median_turn_ms": median(turns) if turns else None,
        "worst_turn_ms": max(turns, default=None),
        "faults": sum(record.fault is not None for record in records),
    }


def _print(game: str, figures: dict[str, Any]) -> None:
    click.secho(f"\n{GAMES[game].title}, {GAMES[game].usual_seats} seats", bold=True)
    for key, label in _LABELS.items():
        click.echo(f"  {label.format(figures[key])}")
    for name, times in figures["bots"].items():
        line = f"  {printable(name):<15} "
        if times["turns"]:
            line += f"{times['median_turn_ms']:>12,.1f} ms a turn at the median, "
            line += f"{times['worst_turn_ms']:,.1f} at worst"
        click.echo(line + (f"  (forfeits: {times['faults']})" if times["faults"] else ""))
