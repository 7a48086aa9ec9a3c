"""`cardhall tune`."""

from pathlib import Path
from typing import Any

import click

from cardhall.tui.cli import options


@click.command()
@click.argument("game")
@click.argument("bot")
@click.option("--against", default="greedy", metavar="B", help="Whom candidates play: greedy.")
@click.option("--games", type=click.IntRange(1, 10**8), help="The budget, the final test included.")
@click.option(
    "--param",
    "parameters",
    multiple=True,
    metavar="KEY",
    help="Tune only these, also effort such as depth. Repeatable.",
)
@click.option(
    "--save",
    type=click.Path(path_type=Path, dir_okay=False),
    metavar="FILE",
    help="The config to add the result to. saved.toml if left out.",
)
@click.option("--name", metavar="NEW", help="The result's name. BOT-tuned if left out.")
@click.option("--deals", type=click.IntRange(1, 10**6), help="Deals that a generation plays.")
@options.run_options
@click.pass_obj
def tune(config_file: Path | None, /, **flags: Any) -> None:
    """Search BOT's parameters with CMA-ES, test the winner, and save it as a new bot."""
    from cardhall.tui.cli.tuning import run
    from cardhall.tui.preferences import load_config

    run(load_config(config_file)[0], **flags)
