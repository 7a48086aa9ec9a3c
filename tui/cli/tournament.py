"""`cardhall tournament`."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from cardhall.engine.core.errors import BadInput, unknown
from cardhall.engine.core.options import spell
from cardhall.engine.games import GAMES
from cardhall.tournaments.config.layers import fold
from cardhall.tui.cli import options
from cardhall.tui.cli.running import run
from cardhall.tui.preferences import load_config


@click.command()
@click.argument("name", metavar="NAME|GAME")
@click.option("--bots", metavar="A,B,C", help="The entrants.")
@click.option("--kind", help="round-robin (the default), knockout or duel.")
@click.option("--tables", metavar="N|all", help="Play a balanced sample of this many tables.")
@click.option("--groups", type=int, help="Knockout: the number of groups.")
@click.option("--advance", type=int, help="Knockout: how many of each group go through.")
@click.option("--tie-deals", type=int, help="Knockout: deals in each tie.")
@options.deals_option
@options.sprt_option
@options.margin_option
@options.run_options
@click.pass_obj
def tournament(config_file: Path | None, /, name: str, bots: str | None, **flags: Any) -> None:

    config, _ = load_config(config_file)
    name = next((each for each in config.tournaments if fold(each) == fold(name)), name)
    if name in config.tournaments:
        table = asdict(config.tournaments[name])
    elif spell(name) not in GAMES:
        raise unknown("Unknown tournament or game {name!r}.", name, [*config.tournaments, *GAMES])
    elif bots is None:
        raise BadInput(f"Name the entrants, such as --bots {','.join(config.bots)}")
    else:
        table = {"game": name}
    if bots is not None:
        table["bots"] = options.read_names(bots)
    run(config, name, table, **flags)
