"""The command `cardhall rivals`, which lists the rivals' ratings or measures them again."""

from collections.abc import Mapping
from math import ceil
from pathlib import Path

import click
from rich.console import Console
from rich.table import Table
from rich.text import Text

from cardhall.ai.games import TACTICS
from cardhall.ai.protocol.parameters import Value
from cardhall.engine.games import find_game
from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.config.problems import raise_any
from cardhall.tournaments.config.tournament import MAX_DEALS
from cardhall.tournaments.results.folder import Folder
from cardhall.tournaments.results.report import report
from cardhall.tournaments.running.runner import Tournament
from cardhall.tournaments.storage.overwriting import replacing_same_kind
from cardhall.tournaments.storage.paths import strengths_file
from cardhall.tui.career.ladder import rungs_of
from cardhall.tui.career.rivals import read_rivals
from cardhall.tui.career.stored_games import all_games
from cardhall.tui.career.strengths import Measurement, Strengths
from cardhall.tui.cli import flag_types, options
from cardhall.tui.cli.loading import read_config
from cardhall.tui.cli.progress import ProgressWatcher
from cardhall.tui.cli.running import read_settings

_RATED_LEVELS = ("greedy", "master", "grandmaster")
_SEED = 3
"""The seed of every measurement. It is not the usual one, on whose deals a rival may be tuned."""


@click.command()
@click.argument("game")
@click.option("--measure", is_flag=True, help="Rate them anew, by a round-robin.")
@click.option(
    "--deals", type=flag_types.whole(1, MAX_DEALS), default=50, help="For each table: 50."
)
@click.option(
    "--out", type=flag_types.PATH, metavar="DIR", help="The tournament's folder, to resume it."
)
@click.option(
    "--save", type=flag_types.PATH, metavar="FILE", help="Write the measurement here instead."
)
@options.json_option
@options.trusted_option
@options.pass_config
def rivals(
    config_file: Path | None,
    game: str,
    measure: bool,
    deals: int,
    out: Path | None,
    save: Path | None,
    as_json: bool,
) -> None:
    if not measure:
        options.refuse_typed("without --measure", "--deals", "--out", "--save")
    config, game = read_config(config_file), find_game(game).name
    read_rivals(config)
    raise_any(problem for problem in config.problems if problem.keys[0] == "rivals")
    if measure:
        # Reading all games migrates the old ones, while the ratings that they need still exist.
        all_games(config)
        path = save or strengths_file(game)
        with replacing_same_kind(path, Measurement.load) as draft:
            draft.write(_measure(config, game, deals, out).to_text().encode())
        click.echo(f"Wrote {path}", err=True)
    if problem := Strengths(game, config).problem:
        click.echo(f"This is passed over: {problem}", err=True)
    if as_json:
        options.print_json({"saved": str(save)} if save else _to_json(game, config))
    elif not save:
        Console(highlight=False).print(_table(game, config))


def _measure(config: Config, game: str, deals: int, out: Path | None) -> Measurement:
    names, entry = _entrants(config, game), find_game(game)
    table = {
        "game": game,
        "bots": names,
        "deals": deals,
        # Each bot sits at as many tables as it has opponents, so at two seats all pairs meet.
        "tables": ceil(len(names) * (len(names) - 1) / entry.usual_seats),
        "rules": dict(entry.rules.read({})),
        "seed": _SEED,
    }
    tournament = Tournament.set_up(config, "rivals", read_settings(config, table, {}, out))
    folder = Folder(out) if out else Folder.new(game)
    watcher = ProgressWatcher(folder.path, config.extra)
    with watcher.watching():
        progress = tournament.run(folder, watcher)
    records = (record for _place, record in folder.records(tournament.plan))
    return Measurement.of(report(progress), records, config)


def _entrants(config: Config, game: str) -> list[str]:
    """Lists the rivals, and each of the rated levels that is not the same bot as a rival."""

    def identity(name: str) -> tuple[str, Mapping[str, Value]]:
        bot = config.bot(name)
        return bot.fingerprint(game), bot.values(game)

    names = list(read_rivals(config))
    identities = list(map(identity, names))
    return names + [level for level in _RATED_LEVELS if identity(level) not in identities]


def _to_json(game: str, config: Config) -> dict[str, object]:
    entries = [
        {
            "bot": name,
            "rating": strength and strength.rating,
            "margin": strength and strength.margin,
            "habits": strength and strength.habits,
        }
        for name, _rival, strength in rungs_of(game, config)
    ]
    return {"game": game, "rivals": entries}


def _table(game: str, config: Config) -> Table:
    table = Table("Rival", "Rating", "Habit", "A game", box=None)
    labels = {habit.name: habit.label for habit in TACTICS[game].habits}
    for name, rival, strength in rungs_of(game, config):
        habit = rival.habit.get(game, "")
        if strength is None:
            table.add_row(Text(name), "unrated", "Add --measure to rate it.")
        else:
            times = f"{strength.habits[habit]:.1f}" if habit in strength.habits else ""
            rating = f"{strength.rating} ± {strength.margin}"
            table.add_row(Text(name), rating, labels.get(habit, ""), times)
    return table
