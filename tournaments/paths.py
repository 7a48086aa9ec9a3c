"""Where the user's config and saved data live."""

import os
from pathlib import Path

import platformdirs

PACKAGE = Path(__file__).parent.parent
"""The checkout, or the installed package: both hold config.toml and docs/rules/."""


def config_dir() -> Path:
    return _home() or platformdirs.user_config_path("cardhall", appauthor=False)


def tournaments_dir() -> Path:
    return (_home() or platformdirs.user_data_path("cardhall", appauthor=False)) / "tournaments"


def _home() -> Path | None:
    home = os.environ.get("CARDHALL_HOME")
    return Path(home).expanduser() if home else None
