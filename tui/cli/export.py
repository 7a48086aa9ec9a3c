"""The command `cardhall export`, which writes a tournament's results to files."""

from pathlib import Path

import click

from cardhall.tournaments.export.files import export_folder
from cardhall.tournaments.results.folder import Folder
from cardhall.tui.cli import flag_types, options


@click.command()
@click.argument("folder", type=flag_types.PATH)
@click.option("--out", type=flag_types.PATH, metavar="DIR", help="FOLDER if left out.")
@click.option("--html", is_flag=True, help="Also write report.html, a page to send to others.")
@click.option("--title", default="", help="The page's heading.")
@click.option(
    "--seeds", is_flag=True, help="Include the seeds, from which anyone can rebuild the deals."
)
@click.option("--decisions", is_flag=True, help="Also write decisions.csv, with every action.")
@options.decimal_comma_option
@options.json_option
def export(
    folder: Path,
    out: Path | None,
    html: bool,
    title: str,
    seeds: bool,
    decisions: bool,
    decimal_comma: bool,
    as_json: bool,
) -> None:
    if not html:
        options.refuse_typed("without --html", "--title")
    written = export_folder(
        Folder(folder),
        out or folder,
        html=html,
        title=title,
        seeds=seeds,
        with_decisions=decisions,
        decimal_comma=decimal_comma,
    )
    if as_json:
        options.print_json({"files": list(map(str, written))})
    else:
        click.echo("\n".join(map(str, written)))
