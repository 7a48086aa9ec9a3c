"""Turns the names, files and folders that a person has given into the names of bots.

A path names code that will be run. So only what a person has typed or put in a config may be passed
here, and never a name from a record, a save or a tournament's folder.
"""

import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from cardhall.ai.workers.plug_in import NoBot
from cardhall.engine import BadInput
from cardhall.tournaments.config.bot_files import (
    BotFile,
    absolute_bot_path,
    bot_files,
    folders_without_bot_file,
)
from cardhall.tournaments.config.bots import Bots
from cardhall.tournaments.config.strategies import StillLoading


@dataclass
class FoundBots:
    """The bots that some names and paths refer to, and the files that were left out."""

    names: list[str] = field(default_factory=list)
    """The names of the bots that were found, including broken ones."""
    helpers: list[str] = field(default_factory=list)
    """The files in the named folders that have no bot class."""
    subfolders: list[str] = field(default_factory=list)
    """The subfolders that have Python files but no `bot.py`."""


def is_path(bots: Bots, word: str) -> bool:
    """Tells whether a word is a path.

    The name of a known bot never is, even if such a file exists.
    """
    return not bots.knows(word) and absolute_bot_path(word, Path()) is not None


def find_bots(bots: Bots, words: Iterable[str]) -> FoundBots:
    found = FoundBots()
    for word in words:
        if not is_path(bots, word):
            found.names.append(_bot_name(bots, word))
            continue
        files = bot_files(word)
        helpers = _helpers(bots, files)
        if len(helpers) == len(files):
            raise BadInput("{path} has no NAME.py or NAME/bot.py with a bot class.", path=word)
        found.names += [bots.add_file(file) for file in files if file not in helpers]
        found.helpers += [file.path for file in helpers]
        found.subfolders += folders_without_bot_file(word)
    return found


def one_bot(bots: Bots, word: str) -> str:
    """Returns the name of the bot that a word refers to. Raises BadInput if there are several."""
    name, *more = names = find_bots(bots, [word]).names
    if more:
        raise BadInput(
            "{path} has several bots, and one is needed: {names}.",
            path=word,
            names=", ".join(names),
        )
    return name


def _bot_name(bots: Bots, name: str) -> str:
    is_file = os.path.isfile(f"{name}.py")  # noqa: PTH113 (the Path method can raise)
    if is_file and not bots.knows(name):
        raise BadInput("Unknown bot {name!r}. For that file, write {name}.py.", name=name)
    return bots.canonical_name(name)


def _helpers(bots: Bots, files: list[BotFile]) -> list[BotFile]:
    """Picks out the files of a folder that have no bot class."""
    plain = [file for file in files if file.may_be_helper and file.has_no_subclass()]
    unsure = [file for file in files if file.may_be_helper and file not in plain]
    for file in unsure:  # start them all first, so that they load in parallel
        with suppress(BadInput):
            bots.strategies.find(file.strategy, wait=False)
    return plain + [file for file in unsure if _has_no_bot(bots, file)]


def _has_no_bot(bots: Bots, file: BotFile) -> bool:
    try:
        bots.strategies.find(file.strategy)
    except NoBot:
        return True
    except StillLoading:
        raise
    except BadInput:  # the file is a broken bot, which is reported when it is used
        pass
    return False
