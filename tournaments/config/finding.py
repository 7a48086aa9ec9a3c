"""Turns the names, files and folders that a person has given into the names of bots.

A path names code that will be run. So only what a person has typed or put in a config may be passed
here, and never a name from a record, a save or a tournament's folder.
"""

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from cardhall.ai.entries.entry import OWN_FOLDER_FILES, Entry
from cardhall.ai.workers.plug_in import NoBot
from cardhall.ai.workers.variant import Variant, base_of
from cardhall.engine import BadInput
from cardhall.engine.core.messages import N_, Message
from cardhall.tournaments.config.bot_files import (
    BotFile,
    absolute_bot_path,
    bot_files,
    contents_of,
    names_a_file,
)
from cardhall.tournaments.config.bots import Bots
from cardhall.tournaments.config.layers import fold
from cardhall.tournaments.config.strategies import StillLoading

_NO_BOT_CLASS = N_("{path} is left out: it has no bot class.")
_UNDERSCORE = N_("{path} is left out: its name begins with an underscore.")
_NO_MAIN_FILE = N_("{path} is left out: it has no bot.py, bot.js or bot.toml.")
_OTHER_FILE = N_("{path} is left out: its name does not end in .py or .js.")


@dataclass
class FoundBots:
    """The bots that some names and paths refer to, and what was left out of the named folders."""

    names: list[str] = field(default_factory=list)
    """The names of the bots that were found, including broken ones."""
    left_out: dict[Path, Message] = field(default_factory=dict)
    """The reason for each file or subfolder that is no entry."""
    namesakes: list[Message] = field(default_factory=list)
    """A note on each entry that has the same name as an earlier one in its folder."""


def is_path(bots: Bots, word: str) -> bool:
    """Tells whether a word is a path.

    The name of a known bot never is, even if such a file exists.
    """
    return not bots.knows(word) and absolute_bot_path(base_of(word), Path()) is not None


def find_bots(bots: Bots, words: Iterable[str]) -> FoundBots:
    found = FoundBots()
    for given in words:
        if not is_path(bots, given):
            found.names.append(_bot_name(bots, given))
            continue
        word, values = Variant.parse(given)
        files = bot_files(word)
        helpers = _helpers(bots, files)
        entries = [file for file in files if file not in helpers]
        entries = entries if names_a_file(word) else _as_one_entry(entries, word)
        if not entries:
            raise BadInput(
                "{path} has no entry: no NAME.py with a bot class, no NAME.js, and no folder with "
                "a bot.py, bot.js or bot.toml.",
                path=word,
            )
        names = [bots.add_file(file) for file in entries]
        found.names += (
            (bots.add_variant(Variant(name, values)) for name in names) if values else names
        )
        found.namesakes += _namesakes(entries, names)
        if not (names_a_file(word) or (len(entries) == 1 and _is_own_folder_of(entries[0], word))):
            found.left_out |= _left_out(word, entries, helpers)
    return found


def broken_bots(bots: Bots, names: Sequence[str]) -> dict[str, BadInput]:
    """Returns the error of each of these bots that cannot play against the others.

    Besides one that cannot be loaded, that is a bot that would get another entry's code as part of
    its own files.
    """
    bots.begin_loading(names)
    broken = {name: problem for name in names if (problem := bots.problem(name))}
    files = {name: bots.file_of(name) for name in names if name not in broken}
    mains = {name: file.file for name, file in files.items() if file}
    for name in mains:
        entry = _entry_of(bots, name)
        for other in set(mains.values()) - {mains[name]}:
            if entry and str(other) in entry.files.by_path and not entry.trusted:
                broken[name] = BadInput(
                    "{path} uses {other}, which is another entry. If all of these bots are your "
                    "own, trust them with --trusted.",
                    path=mains[name],
                    other=other.name,
                )
    return {name: broken[name] for name in names if name in broken}


def remarks(found: FoundBots, bots: Bots) -> list[Message]:
    """Says what became of each file in a folder that is no entry, and of entries of one name."""
    users: defaultdict[Path, dict[str, None]] = defaultdict(dict)
    for name in found.names:
        entry = _entry_of(bots, name)
        for file in map(Path, entry.files.by_path if entry else ()):
            for path in (file, *file.parents):
                users[path][name] = None
    return [
        Message("{path} is no entry. It is read by {bots}.", path=path, bots=", ".join(names))
        if (names := users.get(path.resolve()))
        else reason
        for path, reason in found.left_out.items()
    ] + found.namesakes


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


def _namesakes(entries: list[BotFile], names: list[str]) -> Iterator[Message]:
    first_of_name: dict[str, BotFile] = {}
    for file, name in zip(entries, names, strict=True):
        if (first := first_of_name.setdefault(fold(file.name), file)) is not file:
            yield Message(
                "{path} has the same name as {other}. Both play, and {path} is called {name}.",
                path=file.path,
                other=first.path,
                name=name,
            )


def _bot_name(bots: Bots, name: str) -> str:
    is_file = os.path.isfile(f"{name}.py")  # noqa: PTH113 (the Path method can raise)
    if is_file and not bots.knows(name):
        raise BadInput("Unknown bot {name!r}. For that file, write {name}.py.", name=name)
    return bots.canonical_name(name)


def _entry_of(bots: Bots, name: str) -> Entry | None:
    with suppress(BadInput):
        return bots.get(name).entry
    return None


def _as_one_entry(entries: list[BotFile], word: str) -> list[BotFile]:
    """Returns just one bot if the named folder is that bot's own, and no folder of entries."""
    mains = {file.file.name.lower(): file for file in entries if _is_own_folder_of(file, word)}
    main = next((mains[name] for name in OWN_FOLDER_FILES if name in mains), None)
    # The files beside a program's main file are its helpers, unless one is a Python bot.
    others = [file for file in entries if file.may_be_helper or file.scope.owns_folder]
    if main is None or (others and main.file.suffix.lower() != ".toml"):
        return entries
    return [BotFile.at(main.path)]


def _is_own_folder_of(file: BotFile, word: str) -> bool:
    is_main = Path(file.path).name.lower() in OWN_FOLDER_FILES
    return is_main and Path(file.path).parent == Path(os.path.expanduser(word))  # noqa: PTH111


def _left_out(word: str, entries: list[BotFile], helpers: list[BotFile]) -> dict[Path, Message]:
    taken = {place for file in entries for place in (Path(file.path), Path(file.path).parent)}
    without_class = {Path(file.path) for file in helpers}
    reasons = {}
    for path in contents_of(word):
        if path in without_class:
            reason = _NO_BOT_CLASS
        elif path.name.startswith("_"):
            reason = _UNDERSCORE
        else:
            reason = _NO_MAIN_FILE if os.path.isdir(path) else _OTHER_FILE  # noqa: PTH112
        if path not in taken:
            reasons[path] = Message(reason, path=path)
    return reasons


def _helpers(bots: Bots, files: list[BotFile]) -> list[BotFile]:
    """Picks out the files of a folder that have no bot class."""
    plain = [file for file in files if file.may_be_helper and file.has_no_subclass()]
    unsure = [file for file in files if file.may_be_helper and file not in plain]
    for file in unsure:  # start them all first, so that they load in parallel
        with suppress(BadInput):
            bots.strategies.find(file.table(), wait=False, scope=file.scope)
    return plain + [file for file in unsure if _has_no_bot(bots, file)]


def _has_no_bot(bots: Bots, file: BotFile) -> bool:
    try:
        bots.strategies.find(file.table(), scope=file.scope)
    except NoBot:
        return True
    except StillLoading:
        raise
    except BadInput:  # the file is a broken bot, which is reported when it is used
        pass
    return False
