"""The command `cardhall daily`, which opens the app at the deal of the day."""

from datetime import date, datetime, timedelta
from pathlib import Path

import click

from cardhall.engine import BadInput
from cardhall.engine.games import find_game
from cardhall.tui.cli import options
from cardhall.tui.cli.app import open_app
from cardhall.tui.preferences import load_config
from cardhall.tui.screens import routes

_FIRST_YEAR = 1900


@click.command()
@click.argument("game")
@click.option("--date", "when", type=click.DateTime(["%Y-%m-%d"]), help="Today if left out.")
@options.pass_config
def daily(config_file: Path | None, game: str, when: datetime | None) -> None:
    name, day = find_game(game).name, when.date() if when else date.today()
    if day > date.today() + timedelta(days=1):  # a friend may live where it is already tomorrow
        raise BadInput(f"The deal of {day} is not out yet.")
    if day.year < _FIRST_YEAR:
        raise BadInput(f"The daily deals begin in {_FIRST_YEAR}, so there is none for {day}.")
    open_app(*load_config(config_file), lambda: routes.daily(name, day if when else None))
