"""`cardhall duel`."""

from pathlib import Path
from typing import Any

import click

from cardhall.tui.cli import options
from cardhall.tui.cli.running import run
from cardhall.tui.preferences import load_config


@click.command()
@click.argument("game")
@click.argument("challenger", metavar="A")
@click.argument("opponent", metavar="B")
@options.deals_option
@options.sprt_option
@options.margin_option
@options.run_options
@click.pass_obj
def duel(
    config_file: Path | None, /, game: str, challenger: str, opponent: str, **flags: Any
) -> None:

    config, _ = load_config(config_file)
    run(config, "duel", {"game": game, "kind": "duel", "bots": [challenger, opponent]}, **flags)
