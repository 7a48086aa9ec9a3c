"""Loads the config and the named bots for a command, and prints any warnings."""

from collections.abc import Sequence
from pathlib import Path

import click

from cardhall.engine import BadInput
from cardhall.tournaments.config.finding import find_bots
from cardhall.tournaments.config.merged import Config
from cardhall.tui.text.names import printable, printable_lines


def read_config(file: Path | None) -> Config:
    config = Config.load(file)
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
    if found.helpers:
        click.echo(printable(f"No bot class is in {', '.join(found.helpers)}."), err=True)
    if found.subfolders:
        click.echo(printable(f"No bot.py is in {', '.join(found.subfolders)}."), err=True)
    config.bots.begin_loading(found.names)
    broken = {name: problem for name in found.names if (problem := config.bots.problem(name))}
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
