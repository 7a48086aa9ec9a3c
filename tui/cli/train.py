"""The command `cardhall train`, which learns a network's weights by self-play."""

import time
from functools import partial
from pathlib import Path

import click
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from cardhall.ai.bots.grandmaster import Grandmaster
from cardhall.ai.games import TACTICS
from cardhall.ai.learning import training
from cardhall.ai.learning.files import load_network, read_weights, shipped_weights
from cardhall.ai.learning.training import Checkpoint
from cardhall.engine.games import find_game
from cardhall.tournaments.storage import shell
from cardhall.tournaments.storage.overwriting import replacing_same_kind
from cardhall.tournaments.training.checkpoints import Checkpoints, curve
from cardhall.tournaments.training.workers import open_workers
from cardhall.tui.cli import flag_types, options
from cardhall.tui.cli.english import counted
from cardhall.tui.cli.printing import paint_shares, print_picture
from cardhall.tui.drawing.charts import Point


@click.command()
@click.argument("game")
@click.option(
    "--games",
    type=flag_types.whole(1, 10**8),
    help="Games of self-play. If left out, about an hour's for one core.",
)
@click.option(
    "--seed", type=flag_types.WHOLE, default=1, help="Sets the deals and the first weights: 1."
)
@click.option(
    "--refine",
    type=flag_types.TEXT,
    metavar="FILE|shipped",
    help="Start from these weights, and go gently.",
)
@click.option(
    "--out",
    type=flag_types.PATH,
    metavar="FILE",
    help="GAME-weights.json if left out.",
)
@options.workers_option
@options.cluster_option
@options.json_option
def train(
    game: str,
    games: int | None,
    seed: int,
    refine: str | None,
    out: Path | None,
    workers: int | None,
    cluster: str | None,
    as_json: bool,
) -> None:
    entry = find_game(game)
    game, games = entry.name, games or TACTICS[entry.name].required_training().games
    path = options.file_to_write(out or Path(f"{game}-weights.json"))
    if refine == "shipped":
        refine = str(shipped_weights(game, "grandmaster"))
    start = None if refine is None else Grandmaster.read_network(game, refine, None)
    kept = Checkpoints(path.with_name(f"{path.stem}-checkpoints"), game, games, seed, start)
    began = time.monotonic()
    with replacing_same_kind(path, partial(_recognise, game)) as draft:
        kept.check_writable()
        checkpoints = _run(kept, workers, cluster)
        draft.write(kept.text(checkpoints).encode())
    if as_json:
        seconds = round(time.monotonic() - began, 1)
        report = {"game": game, "games": games, "seconds": seconds, "file": str(path)}
        options.print_json(report | {"checkpoints": str(kept.folder), "curve": curve(checkpoints)})
        return
    if len(checkpoints) > 1:
        click.echo(f"Wins among copies of master, where par is {1 / entry.usual_seats:.0%}:")
        points = [
            Point(f"{checkpoint.games:,}", checkpoint.win_share) for checkpoint in checkpoints
        ]
        print_picture(partial(paint_shares, points, "games of self-play"))
    click.echo(f"Wrote {path}. The checkpoints are in {kept.folder}. To measure it:")
    trained = shell.quote(f"grandmaster:weights={path}")
    click.echo(f"  cardhall duel {game} {trained} master")


def _recognise(game: str, path: Path) -> None:
    """Raises BadInput unless the file has weights for this game."""
    load_network(game, str(path), read_weights(str(path)))


def _run(kept: Checkpoints, workers: int | None, cluster: str | None) -> list[Checkpoint]:
    checkpoints, console = kept.read(), Console(stderr=True, markup=False, highlight=False)
    played = checkpoints[-1].games if checkpoints else 0
    if played:
        console.print(f"Going on from the checkpoint after {counted(played, 'game')}.")
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with (
        open_workers(workers, cluster, lambda notice: console.print(str(notice))) as play_all,
        Progress(*columns, console=console, redirect_stdout=False) as bar,
    ):
        advance = partial(
            bar.advance, bar.add_task("Self-play", total=kept.games, completed=played)
        )
        run = training.train(
            kept.game, kept.games, kept.seed, play_all, [*checkpoints], advance, kept.start
        )
        try:
            for new in run:
                checkpoints.append(new)
                kept.write(checkpoints)
                console.print(
                    f"After {counted(new.games, 'game')}: it wins {new.win_share:.0%} of "
                    f"{counted(new.evaluation_games, 'game')} among copies of master."
                )
        except KeyboardInterrupt:
            console.print("Stopped. The same command goes on from the last checkpoint.")
            raise
    return checkpoints
