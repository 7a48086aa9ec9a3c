"""The command `cardhall puzzles`, which opens or prints a game's puzzles."""

from dataclasses import asdict
from pathlib import Path

import click

from cardhall.ai.analysis.puzzles import required_goal, shipped_puzzles
from cardhall.engine import BadInput
from cardhall.engine.games import find_game
from cardhall.tui.cli import options
from cardhall.tui.cli.app import open_app
from cardhall.tui.preferences import load_config
from cardhall.tui.screens import routes


@click.command()
@click.argument("game")
@options.json_option
@options.pass_config
def puzzles(config_file: Path | None, game: str, as_json: bool) -> None:
    game = find_game(game).name
    required_goal(game)
    if as_json and config_file:
        raise BadInput("--config has no effect with --json, which prints the shipped puzzles.")
    if as_json:
        options.print_json([asdict(puzzle) for puzzle in shipped_puzzles(game)])
    else:
        open_app(*load_config(config_file), lambda: routes.puzzles(game))
