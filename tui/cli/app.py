"""Opens the full-screen app from the command line."""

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
    """Returns the preferences with a default opponent or coach in place of a broken saved one.

    It waits for an opponent's plug-in to load only if a `game` is about to start. Otherwise the
    user can still choose another opponent in a form.
    """
    default = Preferences()
    opponent = config.usual_bot("opponent", game, wait=game is not None) or default.opponent
    coach = config.usual_bot("coach", game) or default.coach
    return replace(
        preferences,
        opponent=config.bots.canonical_name(opponent),
        coach=config.bots.canonical_name(coach),
    )


def open_app(
    config: Config, preferences: Preferences, first: Callable[[], Screen[None]] | None = None
) -> None:
    """Runs the app, on the screen that `first` makes if one is given, and exits with its status."""
    if not (sys.stdin and sys.stdin.isatty()):
        raise BadInput("The app needs a terminal. `cardhall --help` lists what works without one.")
    app = Cardhall(config, with_working_bots(config, preferences), first)
    if sys.platform != "win32":
        app.driver_class = TerminalDriver
    app.run()
    # Textual sets no status after a crash.
    sys.exit(1 if app.return_code is None else app.return_code)
