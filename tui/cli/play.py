"""`cardhall play`, and opening the app."""

import gc
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from cardhall.engine import BadInput
from cardhall.engine.games import find_game
from cardhall.tui.cli import options

if TYPE_CHECKING:
    from textual.screen import Screen

    from cardhall.ai.hosting.spec import BotSpec


def open_app(config_file: Path | None, first: "Callable[[], Screen[None]] | None" = None) -> None:
    loaded = None
    if first or not sys.stdin.isatty():  # the home screen alone can do without the config
        from cardhall.tui.preferences import load_config

        loaded = load_config(config_file)
    if not sys.stdin.isatty():
        raise BadInput("The app needs a terminal. `cardhall --help` lists what works without one.")
    gc.disable()  # until the first screen is up: it would only sift through the loading modules
    from cardhall.tui.app import Cardhall

    app = Cardhall(config_file, first)
    if error := (app.configure(*loaded) if loaded else app).run():
        raise error
    sys.exit(app.return_code)


@click.command()
@click.argument("game")
@click.option("--bots", metavar="A,B", help="Your opponents, in playing order.")
@click.option("--seed", type=int, help="The deal number. Random if left out.")
@click.option("--seat", type=int, default=0, help="Your seat. Seat 0, the default, starts.")
@options.rules_option
@options.set_option
@click.pass_obj
def play(
    config_file: Path | None,
    game: str,
    bots: str | None,
    seed: int | None,
    seat: int,
    rules: tuple[str, ...],
    sets: tuple[str, ...],
) -> None:
    """Go straight to a table of GAME: primo or pharao."""
    from cardhall.tui.live.game import LiveGame
    from cardhall.tui.live.setup import Setup, random_deal
    from cardhall.tui.preferences import load_config
    from cardhall.tui.screens import routes

    config, preferences = load_config(config_file)
    entry = find_game(game)
    usual = [preferences.opponent] * (entry.usual_seats - 1)
    names = usual if bots is None else options.read_names(bots)
    entry.check_seats(len(names) + 1)
    if not 0 <= seat <= len(names):
        raise BadInput(f"--seat must be from 0 to {len(names)}, not {seat}.")
    players: list[str | BotSpec] = [
        preferences.name,
        *config.resolve_bots(entry.name, names, options.read_sets(sets, entry.name)),
    ]
    setup = Setup(
        entry.name,
        config.rules(entry.name, options.read_pairs("--rules", rules)),
        players[-seat:] + players[:-seat],
        random_deal() if seed is None else seed,
    )
    open_app(config_file, lambda: routes.play(LiveGame(setup), config.move_seconds))
