"""The command `cardhall cup`, which opens the app at a game's cups."""

from pathlib import Path

import click

from cardhall.engine.games import find_game
from cardhall.tui.cli import options
from cardhall.tui.cli.app import open_app
from cardhall.tui.preferences import load_config
from cardhall.tui.screens import routes


@click.command()
@click.argument("game")
@options.pass_config
def cup(config_file: Path | None, game: str) -> None:
    name = find_game(game).name
    config, preferences = load_config(config_file)
    open_app(config, preferences, lambda: routes.cups(name, config))
