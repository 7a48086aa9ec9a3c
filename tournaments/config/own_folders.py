"""Tells whether a bot has its folder to itself, so that all files in it belong to the bot."""

import tempfile
from pathlib import Path

import platformdirs

from cardhall.ai.entries.entry import OWN_FOLDER_FILES
from cardhall.ai.programs.command import Command
from cardhall.ai.workers.naming import split_strategy
from cardhall.tournaments.storage.paths import config_dir


def owns_folder(code: str | Command) -> bool:
    """Decides it for a plug-in's strategy, which needs the name bot.py, or a program's command."""
    if isinstance(code, Command):
        return is_own_folder(Path(code.folder))
    file = Path(split_strategy(code)[0])
    return file.name.lower() in OWN_FOLDER_FILES and is_own_folder(file.parent)


def is_own_folder(folder: Path) -> bool:
    """Rules out the folders in which people keep all sorts of things, and those above them."""
    general = (
        Path.cwd(),
        Path.home(),
        Path(tempfile.gettempdir()),
        config_dir(),
        platformdirs.user_desktop_path(),
        platformdirs.user_documents_path(),
        platformdirs.user_downloads_path(),
    )
    return not any(place.resolve().is_relative_to(folder) for place in general)
