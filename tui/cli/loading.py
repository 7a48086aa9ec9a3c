"""Loads the config and the named bots for a command, and prints any warnings."""

from collections.abc import Sequence
from pathlib import Path

import click

from cardhall.engine import BadInput
from cardhall.tournaments.config.finding import broken_bots, find_bots, remarks
from cardhall.tournaments.config.merged import Config
from cardhall.tui.cli.options import trusts_all_bots
from cardhall.tui.text.names import printable, printable_lines


def read_config(file: Path | None, *, trusted: bool = False) -> Config:
    """Loads the config. All its bots are trusted if the caller or the flag `--trusted` says so."""
    config = Config.load(file, trusts_all=trusted or trusts_all_bots())
    for warning in config.warnings:
        click.echo(str(warning), err=True)
    return config


def read_bots(
    config: Config, words: Sequence[str], *, skip_broken: bool
) -> tuple[list[str], list[dict[str, str]]]:
    """Finds the bots that some names and paths refer to, and checks that they load.

    Returns the names of the working bots, and JSON entries for the broken ones. A broken bot raises
    BadInput unless `skip_broken` is set.
    """
    found = find_bots(config.bots, words)
    broken = broken_bots(config.bots, found.names)
    for reason in remarks(found, config.bots):
        click.echo(printable(str(reason)), err=True)
    if broken and not skip_broken:
        if len(found.names) == len(words) and len(broken) == 1:
            raise broken.popitem()[1]
        lines = [f"{name}: {why}" for name, why in broken.items()]
        heading = "Some bots cannot be loaded. --skip-broken leaves them out."
        raise BadInput(printable_lines("\n".join([heading, *lines])))
    for name, why in broken.items():
        click.echo(printable_lines(f"{name} is left out: {why}"), err=True)
    skipped = [{"bot": name, "reason": str(why)} for name, why in broken.items()]
    return [name for name in found.names if name not in broken], skipped
