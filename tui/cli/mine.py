"""`cardhall mine`."""

from pathlib import Path

import click
from rich.console import Console
from rich.progress import Progress

from cardhall.ai.analysis import mining
from cardhall.ai.analysis.puzzles import required_goal, write_puzzles
from cardhall.engine.games import find_game
from cardhall.tournaments.storage.writing import replacing
from cardhall.tui.cli import options


@click.command()
@click.argument("game")
@click.option("--each", type=click.IntRange(1, 1000), default=32, help="Of each grade: 32.")
@click.option("--seed", type=int, default=1, help="The first deal to play: 1.")
@click.option(
    "--out",
    type=click.Path(path_type=Path, dir_okay=False),
    metavar="FILE",
    help="GAME-puzzles.json if left out.",
)
def mine(game: str, each: int, seed: int, out: Path | None) -> None:

    game = find_game(game).name
    total = each * len(required_goal(game).grades)
    path = options.file_to_write(out or Path(f"{game}-puzzles.json"))
    # The draft is opened first, so that no mining is lost to a bad path.
    with replacing(path) as draft:
        with Progress(console=Console(stderr=True), redirect_stdout=False) as bar:
            task = bar.add_task("Mining", total=total)
            puzzles = mining.mine(game, each, seed, lambda: bar.advance(task))
        draft.write(write_puzzles(puzzles).encode())
    click.echo(f"Wrote {total} puzzles to {path}.")
