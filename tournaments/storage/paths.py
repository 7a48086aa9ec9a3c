"""The locations of the user's config and saved data."""

import os
import re
from pathlib import Path

import platformdirs

PACKAGE = Path(__file__).parent.parent.parent
"""The root of the checkout or of the installed package. Both hold config.toml, and the pages that
the app shows."""
SHIPPED = PACKAGE / "config.toml"


def config_dir() -> Path:
    return _home() or platformdirs.user_config_path("cardhall", appauthor=False)


def config_layers(extra: Path | None) -> list[Path]:
    """Lists the config's files in order. A later file overrides an earlier one."""
    personal = filter(Path.exists, [saved_file(), config_dir() / "config.toml"])
    return [SHIPPED, *personal, *([extra] if extra else [])]


def saved_file() -> Path:
    """Returns the path of saved.toml, the layer of the config that Cardhall itself writes."""
    return config_dir() / "saved.toml"


def host_key_file() -> Path:
    return config_dir() / "ssh_host_key"


def rules_page(game: str, language: str = "") -> Path:
    """Returns the path of a game's rules in a language, or else in English. It may not exist."""
    return _in_language(PACKAGE / "docs" / "rules" / f"{game}.md", language)


def strategy_page(game: str, language: str = "") -> Path:
    """Returns the path of a game's ideas in a language, or else in English."""
    return _in_language(PACKAGE / "docs" / "strategy" / f"{game}.md", language)


def _in_language(english: Path, language: str) -> Path:
    translated = english.parent / language / english.name
    return translated if translated.exists() else english


def tournaments_dir() -> Path:
    return _data_dir() / "tournaments"


def tunings_dir() -> Path:
    return _data_dir() / "tunings"


def sweeps_dir() -> Path:
    return _data_dir() / "sweeps"


def studies_dir() -> Path:
    return _data_dir() / "studies"


def checks_dir() -> Path:
    return _data_dir() / "checks"


def graphs_dir() -> Path:
    return _data_dir() / "graphs"


def cups_dir() -> Path:
    return _data_dir() / "cups"


def puzzles_dir() -> Path:
    return _data_dir() / "puzzles"


def reviews_dir() -> Path:
    return _data_dir() / "reviews"


def saves_dir() -> Path:
    return _data_dir() / "saves"


def history_dir() -> Path:
    return _data_dir() / "history"


def strengths_file(game: str) -> Path:
    """Returns the file that holds the user's own measurement of the rivals' strengths."""
    return _data_dir() / "rivals" / f"{game}.json"


def last_setup_file(game: str) -> Path:
    """Returns the file of the table that the player last set up for a game."""
    return _data_dir() / "setups" / f"{game}.json"


def has_been_played(game: str) -> bool:
    """Tells whether the saves or the history hold a game of this kind."""
    return any(any(folder.glob(f"*-{game}-*.json")) for folder in (saves_dir(), history_dir()))


def has_save(game: str) -> bool:
    """Tells whether the saves hold a game of this kind, without reading them."""
    return any(saves_dir().glob(f"*-{game}-*.json"))


def unfinished_games() -> list[Path]:
    """Lists the files of all games in progress, those of cups included."""
    return [*saves_dir().glob("*.json"), *cups_dir().glob("*/*-*.json")]


def private_places() -> frozenset[Path]:
    """Lists Cardhall's own files and folders, which no bot gets even if it lies beside them."""
    folders = [tournaments_dir(), tunings_dir(), sweeps_dir(), studies_dir(), checks_dir()]
    folders += [graphs_dir(), cups_dir(), puzzles_dir(), saves_dir(), history_dir()]
    folders += [reviews_dir(), strengths_file("").parent, last_setup_file("").parent]
    files = [config_dir() / "config.toml", saved_file(), host_key_file()]
    return frozenset(Path(os.path.realpath(place)) for place in [*folders, *files])


def path_parts(text: str) -> list[str]:
    """Splits a path at slashes and backslashes alike, since it may come from another system."""
    return re.split(r"[/\\]", text)


def _data_dir() -> Path:
    return _home() or platformdirs.user_data_path("cardhall", appauthor=False)


def _home() -> Path | None:
    home = os.environ.get("CARDHALL_HOME")
    return Path(os.path.expanduser(home)) if home else None  # noqa: PTH111 (the Path method can raise)
