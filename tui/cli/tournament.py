"""The command `cardhall tournament`, which runs a tournament between bots."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from cardhall.engine.core.errors import BadInput, unknown
from cardhall.engine.core.values import spell
from cardhall.engine.games import GAMES
from cardhall.tournaments.storage import shell
from cardhall.tui.cli import flag_types, options
from cardhall.tui.cli.loading import read_bots, read_config
from cardhall.tui.cli.running import run


@click.command()
@click.argument("name", metavar="NAME|GAME")
@click.option("--bots", metavar="A,B,C", help="The entrants: names, files or folders.")
@click.option("--kind", help="round-robin (the default), knockout or duel.")
@click.option("--tables", metavar="N|all", help="Play a balanced sample of this many tables.")
@click.option("--groups", type=flag_types.WHOLE, help="Knockout: the number of groups.")
@click.option(
    "--advance", type=flag_types.WHOLE, help="Knockout: how many of each group go through."
)
@click.option("--tie-deals", type=flag_types.WHOLE, help="Knockout: deals in each tie.")
@click.option(
    "--update", is_flag=True, help="Take the entrants as they are now, and play only what is new."
)
@options.skip_broken_option
@options.deals_option
@options.sprt_option
@options.margin_option
@options.run_options
@options.pass_config
def tournament(
    config_file: Path | None, /, name: str, bots: str | None, skip_broken: bool, **flags: Any
) -> None:
    if flags["update"] and not flags["out"]:
        raise BadInput("--update needs the tournament's folder: --out DIR")
    config = read_config(config_file)
    if named := config.tournament(name):
        name, table = named[0], asdict(named[1])
    elif spell(name) not in GAMES:
        raise unknown("Unknown tournament or game {name!r}.", name, [*config.tournaments, *GAMES])
    elif bots is None:
        raise BadInput(f"Name the entrants, such as --bots {shell.quote(','.join(config.bots))}")
    else:
        table = {"game": name}
    if bots is not None:
        table["bots"] = options.read_names(bots)
    table["bots"], skipped = read_bots(config, table["bots"], skip_broken=skip_broken)
    run(config, name, table, skipped=skipped if skip_broken else None, **flags)
