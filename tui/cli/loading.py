"""Reading the config for a command."""

from pathlib import Path

import click

from cardhall.tournaments.config.merged import Config


def read_config(file: Path | None) -> Config:
    config = Config.load(file)
    for warning in config.warnings:
        click.echo(str(warning), err=True)
    return config
