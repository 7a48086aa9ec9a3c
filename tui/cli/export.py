"""`cardhall export`."""

from pathlib import Path

import click

from cardhall.tournaments.results.export import export_folder
from cardhall.tournaments.results.folder import Folder


@click.command()
@click.argument("folder", type=click.Path(path_type=Path))
@click.option("--out", type=click.Path(path_type=Path), metavar="DIR", help="FOLDER if left out.")
def export(folder: Path, out: Path | None) -> None:

    for path in export_folder(Folder(folder), out or folder):
        click.echo(path)
