"""`cardhall tournament`, `duel` and `export`."""

from pathlib import Path
from typing import Any

import click

from cardhall.engine.core.errors import BadInput, unknown
from cardhall.engine.core.options import spell
from cardhall.engine.games import GAMES
from cardhall.tui.cli import options

_deals_option = click.option(
    "--deals", type=int, help="Deals for each table. About a minute's if left out."
)
_sprt_option = click.option(
    "--sprt", is_flag=True, default=None, help="Stop a duel once the answer is clear."
)
_margin_option = click.option(
    "--sprt-margin", type=float, help="The gain over par to test for: 0.05."
)


@click.command()
@click.argument("name", metavar="NAME|GAME")
@click.option("--bots", metavar="A,B,C", help="The entrants.")
@click.option("--kind", help="round-robin (the default), knockout or duel.")
@click.option("--tables", metavar="N|all", help="Play a balanced sample of this many tables.")
@click.option("--groups", type=int, help="Knockout: the number of groups.")
@click.option("--advance", type=int, help="Knockout: how many of each group go through.")
@click.option("--tie-deals", type=int, help="Knockout: deals in each tie.")
@_deals_option
@_sprt_option
@_margin_option
@options.run_options
@click.pass_obj
def tournament(config_file: Path | None, /, name: str, bots: str | None, **flags: Any) -> None:
    """Run a tournament from the config, or one of GAME between --bots."""
    from cardhall.tournaments.config.layers import fold
    from cardhall.tui.cli.running import run
    from cardhall.tui.preferences import load_config

    config, _ = load_config(config_file)
    name = next((each for each in config.tournaments if fold(each) == fold(name)), name)
    if name in config.tournaments:
        table = config.tournaments[name].model_dump(exclude_unset=True)
    elif spell(name) not in GAMES:
        raise unknown("Unknown tournament or game {name!r}.", name, [*config.tournaments, *GAMES])
    elif bots is None:
        raise BadInput(f"Name the entrants, such as --bots {','.join(config.bots)}")
    else:
        table = {"game": name}
    if bots is not None:
        table["bots"] = options.read_names(bots)
    run(config, name, table, **flags)


@click.command()
@click.argument("game")
@click.argument("challenger", metavar="A")
@click.argument("opponent", metavar="B")
@_deals_option
@_sprt_option
@_margin_option
@options.run_options
@click.pass_obj
def duel(
    config_file: Path | None, /, game: str, challenger: str, opponent: str, **flags: Any
) -> None:
    """Play one A among copies of B, in every seat of every deal."""
    from cardhall.tui.cli.running import run
    from cardhall.tui.preferences import load_config

    config, _ = load_config(config_file)
    run(config, "duel", {"game": game, "kind": "duel", "bots": [challenger, opponent]}, **flags)


@click.command()
@click.argument("folder", type=click.Path(path_type=Path))
@click.option("--out", type=click.Path(path_type=Path), metavar="DIR", help="FOLDER if left out.")
def export(folder: Path, out: Path | None) -> None:
    """Write the standings and games of a tournament FOLDER as CSV and Markdown."""
    from cardhall.tournaments.results.export import export
    from cardhall.tournaments.results.folder import Folder

    for path in export(Folder(folder), out or folder):
        click.echo(path)
