"""Writing to the config. What a person wrote is never rewritten, only added to."""

from itertools import count
from pathlib import Path

import tomli_w
from filelock import FileLock

from cardhall.ai.hosting.spec import BotSpec
from cardhall.engine import BadInput
from cardhall.engine.core.errors import located
from cardhall.engine.core.messages import Message
from cardhall.tournaments.config.bots import check_bot_name
from cardhall.tournaments.config.layers import FORMAT, Layer, Table, fold
from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.config.toml_text import parse_toml, read_toml
from cardhall.tournaments.storage.paths import saved_file
from cardhall.tournaments.storage.reading import encoding_of, read_config_text
from cardhall.tournaments.storage.writing import write_atomically, writing

_HEADING = "# Cardhall rewrites this file. Your own settings go in config.toml, beside it.\n"
_LOCK_SECONDS = 5


def save(section: str, entries: Table) -> None:
    """Replaces some entries of one section in saved.toml."""
    path = saved_file()
    with writing(path), FileLock(path.with_suffix(".lock"), timeout=_LOCK_SECONDS):
        layer = {"format": FORMAT, **(read_toml(path) if path.exists() else {})}
        layer[section] = {**layer.get(section, {}), **entries}
        write_atomically(path, _HEADING + tomli_w.dumps(layer))


def new_bot_name(config: Config, path: Path, wanted: str | None, stem: str) -> str:
    """`wanted` if it is free, or with None the first of stem, stem-2 and so on that is."""
    taken = set(map(fold, [*config.bots, *_bots_in(path)]))
    if wanted is None:
        names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
        return next(name for name in names if fold(name) not in taken)
    check_bot_name(wanted)
    if fold(wanted) in taken:
        raise BadInput(
            "There is already a bot called {wanted!r}. Choose a new name.", wanted=wanted
        )
    return wanted


def addition(bot: BotSpec, path: Path) -> str:
    """The text that adds `bot` to the file. Raises BadInput if the file cannot take it."""
    table = bot.table()
    place, colon, kind = bot.strategy.rpartition(":")
    if place.endswith(".py") and Path(place).is_relative_to(folder := path.parent.resolve()):
        table["strategy"] = f"{Path(place).relative_to(folder).as_posix()}{colon}{kind}"
    text = tomli_w.dumps({"bots": {bot.name: table}})
    if fold(bot.name) in map(fold, _bots_in(path)):
        raise BadInput("{path} already has a bot called {name!r}.", path=path, name=bot.name)
    if path.exists():
        with located(Message("{path} cannot take a [bots.NAME] table at its end", path=path)):
            parse_toml(f"{read_config_text(path)}\n{text}")
    return text


def save_bot(bot: BotSpec, path: Path) -> None:
    """Appends it in the file's own encoding and line ends."""
    text = addition(bot, path)
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        before = path.read_bytes() if path.exists() else b""
        encoding = encoding_of(before)
        if before:
            text = "\n" * (2 - before.endswith("\n".encode(encoding))) + text
        elif path == saved_file():
            text = f"{_HEADING}format = {FORMAT}\n\n{text}"
        if "\r\n".encode(encoding) in before:
            text = text.replace("\n", "\r\n")
    write_atomically(path, before + text.encode(encoding))


def _bots_in(path: Path) -> list[str]:
    return list(Layer(path).table.get("bots", {})) if path.exists() else []
