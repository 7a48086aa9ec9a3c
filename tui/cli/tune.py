"""The command `cardhall tune`, which searches a bot's parameters and saves the best."""

from contextlib import closing
from pathlib import Path

import click
import tomli_w

from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import BadInput
from cardhall.engine.core.values import spell
from cardhall.engine.games import find_game
from cardhall.tournaments.config.finding import one_bot
from cardhall.tournaments.config.saving import (
    with_full_paths,
)
from cardhall.tournaments.running.executors import open_executor
from cardhall.tournaments.storage import shell
from cardhall.tournaments.storage.folders import new_folder
from cardhall.tournaments.storage.paths import tunings_dir
from cardhall.tournaments.tuning.saving import Destination
from cardhall.tournaments.tuning.setup import plan_tuning
from cardhall.tournaments.tuning.tuner import TuningResult
from cardhall.tui.cli import flag_types, options
from cardhall.tui.cli.loading import read_config
from cardhall.tui.cli.progress import ProgressWatcher
from cardhall.tui.cli.running import read_settings
from cardhall.tui.reports.findings import (
    describe_tuning,
    tell_before_and_after,
    tell_fall,
    tell_verdict,
)

_NOT_SAVED = "Nothing was saved. To save it anyway, run the same command with --keep --out {folder}"


@click.command()
@click.argument("game")
@click.argument("bot")
@click.option("--against", default="greedy", metavar="B", help="Whom candidates play: greedy.")
@click.option(
    "--games", type=flag_types.whole(1, 10**8), help="The budget, the final test included."
)
@click.option(
    "--param",
    "parameters",
    multiple=True,
    metavar="KEY",
    help="Tune only these, also effort such as depth. Repeatable.",
)
@click.option(
    "--save",
    type=flag_types.PATH,
    metavar="FILE",
    help="The config to add the result to. saved.toml if left out.",
)
@click.option("--name", metavar="NEW", help="The result's name. BOT-tuned if left out.")
@click.option("--keep", is_flag=True, help="Save the result even if no gain is confirmed.")
@click.option("--deals", type=flag_types.whole(1, 10**6), help="Deals that a generation plays.")
@options.run_options
@options.pass_config
def tune(
    config_file: Path | None,
    /,
    *,
    game: str,
    bot: str,
    against: str,
    games: int | None,
    parameters: tuple[str, ...],
    save: Path | None,
    name: str | None,
    keep: bool,
    rules: tuple[str, ...],
    sets: tuple[str, ...],
    workers: int | None,
    cluster: str | None,
    out: Path | None,
    as_json: bool,
    **flags: int | float | None,
) -> None:
    config, entry = read_config(config_file), find_game(game)
    settings = read_settings(config, {"game": game, "bots": []}, flags, out)
    names = [one_bot(config.bots, word) for word in (bot, against)]
    start, opponent = config.resolve_bots(entry.name, names, options.read_sets(sets, game))
    tuning = plan_tuning(
        settings,
        config.rules(game, options.read_pairs("--rules", rules)),
        start,
        opponent,
        games=games,
        parameters=parameters,
    )
    # Whatever would keep the result from being saved is found before the long run.
    destination = Destination.choose(config, start, entry.name, save, name)

    path = out or new_folder(tunings_dir(), entry.name)
    watcher = ProgressWatcher(path, config_file, describe_tuning(tuning), tuning.games)

    def generation_ended(number: int, share: float) -> None:
        last = tuning.plan.generations
        watcher.say(f"Generation {number} of {last} wins {share:.1%} against {opponent.name}")

    with watcher.watching(), closing(open_executor(workers, cluster, watcher.noticed)) as executor:
        result = tuning.run(path, executor, watcher, generation_ended)
    assert result
    saved_as, notice = None, _NOT_SAVED.format(folder=shell.quote(str(path)))
    if result.confirmed or keep:
        saved_as, notice = _save(destination, result.winner, entry.name, path, is_named=bool(name))
    if as_json:
        file = saved_as and str(destination.file)
        summary = {"bot": saved_as, "saved": file, "folder": str(path), "games": tuning.games}
        options.print_json(summary | _to_json(result, entry.name, opponent.name))
        return
    click.echo(tell_verdict(result, start.name))
    click.echo(tell_before_and_after(result, opponent.name))
    if result.confirmed and result.has_fallen:
        click.echo(tell_fall(result, opponent.name))
    for axis in tuning.axes:
        before, after = (spell(bot.values(entry.name)[axis.name]) for bot in (start, result.winner))
        click.echo(f"  {axis.name:<12} {before} → {after}")
    click.echo(notice)


def _save(
    destination: Destination, winner: BotSpec, game: str, folder: Path, *, is_named: bool
) -> tuple[str, str]:
    """Saves the result unless it is there already, and returns its name and a sentence on that."""
    name, file = destination.name, destination.file
    try:
        if not is_named and (twin := destination.twin(winner, game)):
            return twin.name, f"This result is already saved as {twin.name} in {file}"
        destination.save(winner, game)
    except BadInput as error:
        bot = with_full_paths(destination.bot(winner, game))
        raise BadInput(
            "{problem}\nTo save the result elsewhere, run the same command with --out {folder} "
            "--save FILE. Or paste it into a config:\n\n{table}",
            problem=error.message,
            folder=shell.quote(str(folder)),
            table=tomli_w.dumps({"bots": {bot.name: bot.table()}}),
        ) from error
    if destination.earlier:
        return name, f"Added to {name}, which keeps its values for the other game, in {file}"
    return name, f"Saved as {name} in {file}"


def _to_json(result: TuningResult, game: str, opponent: str) -> dict[str, object]:
    against = result.against
    return {
        "parameters": result.winner.values(game),
        "test_games": result.games,
        "gain": result.gain,
        "gain_interval": result.interval,
        "confirmed": result.confirmed,
        "faults": result.faults,
        "against": {
            "bot": opponent,
            "deals": against.deals,
            **against.win_share(0).to_json("before"),
            **against.win_share(1).to_json("after"),
            **against.difference(1, 0).to_json("difference"),
        },
    }
