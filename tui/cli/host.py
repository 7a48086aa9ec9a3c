"""The command `cardhall host`, which opens a table that friends can join."""

from pathlib import Path

import click

from cardhall.engine import BadInput
from cardhall.engine.games import find_game
from cardhall.tournaments.config.finding import find_bots
from cardhall.tui.cli import flag_types, options
from cardhall.tui.cli.app import open_app
from cardhall.tui.friends.room.member import host_name
from cardhall.tui.friends.room.room import Room
from cardhall.tui.friends.room.stored import LOOPBACK, Address
from cardhall.tui.friends.server.listening import Listeners, has_ssh
from cardhall.tui.preferences import load_config
from cardhall.tui.screens import routes

_PORT = flag_types.whole(0, 65535)


@click.command()
@click.argument("game")
@click.option("--bots", metavar="A,B", help="Bots that have a seat from the start.")
@click.option(
    "--seats",
    type=flag_types.WHOLE,
    help="Seats at the table. As many as the game has if left out.",
)
@click.option(
    "--listen",
    default=LOOPBACK,
    metavar="ADDRESS",
    help="127.0.0.1 if left out. 0.0.0.0 lets in others on your network.",
)
@click.option("--port", type=_PORT, default=0, help="For browsers. Any free one if left out.")
@click.option("--ssh-port", type=_PORT, help="For ssh. Any free one if left out.")
@options.rules_option
@options.trusted_option
@options.pass_config
def host(
    config_file: Path | None,
    game: str,
    bots: str | None,
    seats: int | None,
    listen: str,
    port: int,
    ssh_port: int | None,
    rules: tuple[str, ...],
) -> None:
    config, preferences = load_config(config_file, trusts_all=options.trusts_all_bots())
    entry = find_game(game)
    if ssh_port is not None and not has_ssh():
        raise BadInput('--ssh-port needs the extra: pip install ".[ssh]" in a clone.')
    chosen = config.rules(entry.name, options.read_pairs("--rules", rules))
    room = Room(entry.name, chosen, host_name(preferences), config.move_seconds)
    if seats is not None:
        entry.check_seats(seats)
        room.seats = seats
    names = find_bots(config.bots, options.read_names(bots or "")).names
    if len(names) >= room.seats:
        raise BadInput(f"You and {len(names)} bots do not fit into {room.seats} seats.")
    room.seated += config.resolve_bots(entry.name, names, {})
    address = LOOPBACK if listen == "localhost" else listen
    listeners = Listeners.bind(Address(host=address, port=port, ssh_port=ssh_port or 0))
    room.move_to(listeners.address)
    open_app(config, preferences, lambda: routes.host(room, listeners))
