"""The command `cardhall mine`, which finds new puzzles in games between bots."""

from functools import partial
from pathlib import Path

import click
from rich.console import Console
from rich.progress import Progress

from cardhall.ai.analysis import mining
from cardhall.ai.analysis.puzzles import read_puzzles, write_puzzles
from cardhall.engine import BadInput
from cardhall.engine.games import find_game
from cardhall.tournaments.storage.overwriting import replacing_same_kind
from cardhall.tournaments.storage.reading import open_json, read_json
from cardhall.tui.cli import flag_types, options


@click.command()
@click.argument("game")
@click.option(
    "--each",
    type=flag_types.whole(1, 1000),
    default=25,
    help="Of each grade of the first theme, and of each other theme: 25.",
)
@click.option("--seed", type=flag_types.WHOLE, default=1, help="The first deal to play: 1.")
@click.option(
    "--out",
    type=flag_types.PATH,
    metavar="FILE",
    help="GAME-puzzles.json if left out.",
)
@options.json_option
def mine(game: str, each: int, seed: int, out: Path | None, as_json: bool) -> None:
    game = find_game(game).name
    total = mining.count_to_mine(game, each)
    path = options.file_to_write(out or Path(f"{game}-puzzles.json"))
    with replacing_same_kind(path, partial(_recognise, game)) as draft:
        with Progress(console=Console(stderr=True), redirect_stdout=False) as bar:
            task = bar.add_task("Mining", total=total)
            puzzles = mining.mine(game, each, seed, lambda: bar.advance(task))
        draft.write(write_puzzles(puzzles).encode())
    if as_json:
        options.print_json({"game": game, "puzzles": total, "file": str(path)})
    else:
        click.echo(f"Wrote {total} puzzles to {path}.")


def _recognise(game: str, path: Path) -> None:
    """Raises BadInput unless the file is a set of puzzles of this game."""
    with open_json(path) as file:
        if any(puzzle.game != game for puzzle in read_puzzles(read_json(file))):
            raise BadInput(f"These puzzles are not for {game}.")
