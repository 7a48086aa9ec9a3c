"""Opening the full-screen app."""

import sys
from collections.abc import Callable
from pathlib import Path

from textual.screen import Screen

from cardhall.engine import BadInput
from cardhall.tournaments.config.merged import Config
from cardhall.tui.app import Cardhall
from cardhall.tui.preferences import Preferences, load_config

if sys.platform != "win32":
    from cardhall.tui.driver import TerminalDriver


def open_home(config_file: Path | None) -> None:
    open_app(*load_config(config_file))


def open_app(
    config: Config, preferences: Preferences, first: Callable[[], Screen[None]] | None = None
) -> None:
    if not (sys.stdin and sys.stdin.isatty()):
        raise BadInput("The app needs a terminal. `cardhall --help` lists what works without one.")
    app = Cardhall(config, preferences, first)
    if sys.platform != "win32":
        app.driver_class = TerminalDriver
    app.run()
    sys.exit(1 if app.return_code is None else app.return_code)  # a panic sets no status
