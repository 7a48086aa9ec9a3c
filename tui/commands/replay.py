"""`cardhall replay`."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import click

from cardhall.engine import BadInput, Record
from cardhall.engine.errors import located
from cardhall.tournaments.files import read_records
from cardhall.tui.commands import options
from cardhall.tui.commands.play import open_app
from cardhall.tui.words import counted


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--game", "game_id", metavar="ID", help="One game of a games.jsonl, by its id.")
@click.option("--check", is_flag=True, help="Only verify that every action and outcome holds.")
@options.json_option
@click.pass_obj
def replay(
    config_file: Path | None, file: Path, game_id: str | None, check: bool, as_json: bool
) -> None:
    """Watch a record, or verify a record or a whole games.jsonl."""
    records = _verified(file, game_id)
    if check:
        count = sum(1 for _ in records)
        if as_json:
            options.print_json({"games": count})
        else:
            click.echo(f"{counted(count, 'game')} replayed as recorded.")
        return
    if as_json:
        raise BadInput("--json goes with --check.")
    record, *more = islice(records, 2)
    if more:
        raise BadInput(
            f"{file} holds several games. Pick one: --game {record.extra.get('id', 'ID')}"
        )

    from cardhall.tui.screens.replay import ReplayScreen

    open_app(config_file, lambda: ReplayScreen(record))


def _verified(file: Path, game_id: str | None) -> Iterator[Record]:
    for place, record in read_records(file):
        if game_id is None or str(record.extra.get("id")) == game_id:
            with located(place):
                record.replay()
            yield record
            if game_id is not None:
                return
    if game_id is not None:
        raise BadInput(f"{file} has no game with the id {game_id!r}.")
