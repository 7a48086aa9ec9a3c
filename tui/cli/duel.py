"""The command `cardhall duel`, which plays one bot against copies of another."""

from pathlib import Path
from typing import Any

import click

from cardhall.tui.cli import options
from cardhall.tui.cli.loading import read_config
from cardhall.tui.cli.running import run


@click.command()
@click.argument("game")
@click.argument("challenger", metavar="A")
@click.argument("opponent", metavar="B")
@options.deals_option
@options.sprt_option
@options.margin_option
@options.run_options
@options.pass_config
def duel(
    config_file: Path | None, /, game: str, challenger: str, opponent: str, **flags: Any
) -> None:
    config = read_config(config_file)
    run(config, "duel", {"game": game, "kind": "duel", "bots": [challenger, opponent]}, **flags)
