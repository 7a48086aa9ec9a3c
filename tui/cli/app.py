"""Opening the full-screen app."""

import sys
from collections.abc import Callable
from pathlib import Path

from textual.screen import Screen

from cardhall.engine import BadInput
from cardhall.tournaments.config.merged import Config
from cardhall.tui.app import Cardhall
from cardhall.tui.preferences import Preferences, load_config


def open_home(config_file: Path | None) -> None:
    open_app(*load_config(config_file))


def open_app(
    config: Config, preferences: Preferences, first: Callable[[], Screen[None]] | None = None
) -> None:
    if not sys.stdin.isatty():
        raise BadInput("The app needs a terminal. `cardhall --help` lists what works without one.")
    app = Cardhall(config, preferences, first)
    app.run()
    sys.exit(app.return_code)
