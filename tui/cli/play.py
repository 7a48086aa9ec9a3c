"""The command `cardhall play`, which opens the app at a new table."""

from pathlib import Path

import click
from textual.screen import Screen

from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import BadInput
from cardhall.engine.games import find_game
from cardhall.tournaments.config.finding import find_bots
from cardhall.tui.career.ladder import opponents_with
from cardhall.tui.career.strengths import with_ratings
from cardhall.tui.cli import flag_types, options
from cardhall.tui.cli.app import open_app, with_working_bots
from cardhall.tui.live.game import LiveGame
from cardhall.tui.preferences import load_config
from cardhall.tui.saves.last_setup import remember_setup
from cardhall.tui.saves.saved_game import seen_before
from cardhall.tui.screens import routes
from cardhall.tui.seating.setup import Setup, random_deal


@click.command()
@click.argument("game")
@click.option("--bots", metavar="A,B", help="Your opponents, in playing order.")
@click.option("--seed", type=flag_types.WHOLE, help="The deal number, which makes the game casual.")
@click.option(
    "--seat", type=flag_types.WHOLE, default=0, help="Your seat. Seat 0, the default, starts."
)
@click.option("--casual", is_flag=True, help="Play a game that does not count for your rating.")
@options.rules_option
@options.set_option
@options.trusted_option
@options.pass_config
def play(
    config_file: Path | None,
    game: str,
    bots: str | None,
    seed: int | None,
    seat: int,
    casual: bool,
    rules: tuple[str, ...],
    sets: tuple[str, ...],
) -> None:
    config, preferences = load_config(config_file, trusts_all=options.trusts_all_bots())
    entry = find_game(game)
    if bots is None:
        preferences = with_working_bots(config, preferences, entry.name)
    usual = opponents_with(preferences.opponent, entry.name, config)
    names = usual if bots is None else find_bots(config.bots, options.read_names(bots)).names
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
        random_deal(players) if seed is None else seed,
        owner=seat,
        deal_was_chosen=seed is not None,
        wants_rating=not (casual or preferences.live_coach),
    )
    is_known = seed is not None and seen_before(entry.name, seed)
    table = LiveGame(with_ratings(setup, config), assisted=is_known)

    def open_table() -> Screen[None]:
        remember_setup(setup)
        return routes.play(table, config.move_seconds)

    open_app(config, preferences, open_table)
