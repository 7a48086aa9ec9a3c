"""The command `cardhall replay`, which shows a recorded game or verifies records."""

import os
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import click

from cardhall.engine import BadInput, Record
from cardhall.engine.core.errors import located
from cardhall.tournaments.config.finding import find_bots
from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.results.folder import Folder
from cardhall.tournaments.results.record_keys import game_id
from cardhall.tournaments.storage import shell
from cardhall.tournaments.storage.records import records_in_file
from cardhall.tui.career.stored_games import is_rated_and_under_way
from cardhall.tui.cli import flag_types, options
from cardhall.tui.cli.app import open_app
from cardhall.tui.cli.english import counted
from cardhall.tui.preferences import load_config
from cardhall.tui.saves.saved_game import you_in
from cardhall.tui.screens import routes
from cardhall.tui.text.names import printable


@click.command()
@click.argument("file", metavar="FILE|FOLDER", type=flag_types.PATH)
@click.option(
    "--id",
    "wanted",
    type=flag_types.TEXT,
    metavar="ID",
    help="One game of a tournament, such as t0.1-d0-r0.",
)
@click.option("--code", metavar="PATHS", help="The code of players that the config does not have.")
@click.option("--check", is_flag=True, help="Only verify that every action and outcome holds.")
@options.json_option
@options.trusted_option
@options.pass_config
def replay(
    config_file: Path | None,
    file: Path,
    wanted: str | None,
    code: str | None,
    check: bool,
    as_json: bool,
) -> None:
    if check:
        options.refuse_typed("with --check, which runs no bot", "--code")
        if config_file:
            raise BadInput("--config has no effect with --check, which runs no bot.")
    else:
        options.refuse_typed("without --check", "--json")
    if os.path.isdir(file):  # noqa: PTH112 (the Path method can raise)
        Folder(file).plan()  # this says why a folder is no tournament
        file = Folder(file).log
    records = _verified(file, wanted)
    if check:
        count = sum(1 for _ in records)
        if as_json:
            options.print_json({"games": count})
        else:
            click.echo(f"{counted(count, 'game')} replayed as recorded.")
        return
    if not (found := list(islice(records, 2))):
        raise BadInput(f"{file} holds no game.")
    record, *more = found
    if more:
        example = shell.quote(game_id(record) or "ID")
        raise BadInput(f"{file} holds several games. Pick one, such as --id {example}")

    config, preferences = load_config(config_file, trusts_all=options.trusts_all_bots())
    if is_rated_and_under_way(record, config):
        raise BadInput(
            f"{file} is a rated game that is under way, and a replay would show its hidden cards. "
            "Finish it or give it up first."
        )
    if code is not None:
        _load_players(config, code, record)
    folder = _folder_of(file)
    open_app(config, preferences, lambda: routes.replay(record, you=you_in(record), folder=folder))


def _load_players(config: Config, paths: str, record: Record) -> None:
    """Registers the bot files in `paths` for a record's players, and refuses a broken one."""
    names = find_bots(config.bots, options.read_names(paths)).names
    if set(names).isdisjoint(record.players):
        players = printable(", ".join(record.players))
        raise BadInput(f"--code has no effect, since it names none of the players: {players}.")
    for name in names:
        config.bot(name)


def _folder_of(file: Path) -> Folder | None:
    """Returns the tournament whose log this file is, or None if it is not a log."""
    folder = Folder(file.parent)
    return folder if file == folder.log and folder.plan_file.is_file() else None


def _records(file: Path) -> Iterator[tuple[str, Record]]:
    """Reads the records in a file. A tournament's log is also checked against its plan."""
    if folder := _folder_of(file):
        return folder.records(folder.plan())
    return records_in_file(file)


def _verified(file: Path, wanted: str | None) -> Iterator[Record]:
    """Replays and yields each record in a file, or only the one with the id `wanted`."""
    for place, record in _records(file):
        if wanted is None or game_id(record) == wanted:
            with located(place):
                record.replay()
            yield record
            if wanted is not None:
                return
    if wanted is not None:
        raise BadInput(f"{file} has no game with the id {wanted!r}.")
