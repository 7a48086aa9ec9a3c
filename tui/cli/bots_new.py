"""The command `cardhall bots new`, which writes a starter bot."""

import re
import sys
from pathlib import Path

import click

from cardhall.engine import BadInput
from cardhall.tournaments.storage import shell
from cardhall.tournaments.storage.overwriting import write_new


@click.command()
@click.argument("name")
def new(name: str) -> None:
    """Write NAME.py, a bot to start from. It never overwrites a file."""
    path = Path(f"{name.removesuffix('.py')}.py")
    if not re.fullmatch(r"[^\W_][\w-]*", path.stem):
        raise BadInput(f"A new bot's name has letters, digits, - and _, unlike {name!r}.")
    if path.stem in sys.stdlib_module_names:
        raise BadInput(f"{path.name} would hide Python's own module. Choose another name.")
    write_new(path, Path(__file__).with_name("starter_bot.py").read_bytes())
    word = shell.quote(str(path))
    click.echo(f"Wrote {path}. Try it:")
    click.echo(f"  cardhall bots check {word}\n  cardhall duel primo {word} greedy")
