"""Opening the full-screen app."""

import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from textual.screen import Screen

from cardhall.engine import BadInput
from cardhall.tournaments.config.merged import Config
from cardhall.tui.app import Cardhall
from cardhall.tui.preferences import Preferences, load_config

if sys.platform != "win32":
    from cardhall.tui.terminal.driver import TerminalDriver


def open_home(config_file: Path | None) -> None:
    open_app(*load_config(config_file))


def with_working_bots(
    config: Config, preferences: Preferences, game: str | None = None
) -> Preferences:
    """Only a table of `game` waits for the opponent's import: a form offers other opponents."""
    default = Preferences()
    opponent = config.usual_bot("opponent", game, wait=game is not None) or default.opponent
    coach = config.usual_bot("coach", game) or default.coach
    return replace(
        preferences, opponent=config.bots.spelt(opponent), coach=config.bots.spelt(coach)
    )


def open_app(
    config: Config, preferences: Preferences, first: Callable[[], Screen[None]] | None = None
) -> None:
    if not (sys.stdin and sys.stdin.isatty()):
        raise BadInput("The app needs a terminal. `cardhall --help` lists what works without one.")
    app = Cardhall(config, with_working_bots(config, preferences), first)
    if sys.platform != "win32":
        app.driver_class = TerminalDriver
    app.run()
    sys.exit(1 if app.return_code is None else app.return_code)  # a panic sets no status
