"""`cardhall train`."""

import json
import shlex
import time
from pathlib import Path

import click
from rich.console import Console
from rich.progress import Progress

from cardhall.ai.games import TACTICS
from cardhall.ai.learning import training
from cardhall.engine.games import find_game
from cardhall.tournaments.storage.writing import replacing
from cardhall.tui.cli import options


@click.command()
@click.argument("game")
@click.option(
    "--games",
    type=click.IntRange(1),
    help="Games of self-play. As many as made the shipped weights if left out.",
)
@click.option("--seed", type=int, default=1, help="Sets the deals and the first weights: 1.")
@click.option(
    "--out",
    type=click.Path(path_type=Path, dir_okay=False),
    metavar="FILE",
    help="GAME-weights.json if left out.",
)
@options.json_option
def train(game: str, games: int | None, seed: int, out: Path | None, as_json: bool) -> None:

    game = find_game(game).name
    games = games or TACTICS[game].required_training().games
    path = options.file_to_write(out or Path(f"{game}-weights.json"))
    began = time.process_time()
    # The draft is opened before the training, so that no hour of it is lost to a bad path.
    with replacing(path) as draft:
        with Progress(console=Console(stderr=True), redirect_stdout=False) as bar:
            task = bar.add_task("Self-play", total=games)
            network = training.train(game, games, seed, lambda done: bar.advance(task, done))
        draft.write(json.dumps(network.to_json(game)).encode() + b"\n")
    if as_json:
        seconds = round(time.process_time() - began, 1)
        options.print_json({"game": game, "games": games, "seconds": seconds, "file": str(path)})
    else:
        click.echo(f"Wrote {path}. To measure it:")
        setting = shlex.quote(f"master.weights={path}")
        click.echo(f"  cardhall duel {game} master greedy --set {setting}")
