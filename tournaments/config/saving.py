"""Writes to the config. Whatever a person has written in a file stays as it is."""

from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path

import tomli_w

from cardhall.ai.bots import WITH_WEIGHTS
from cardhall.ai.workers.naming import is_python_file
from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import BadInput
from cardhall.engine.core.errors import located
from cardhall.engine.core.messages import Message
from cardhall.engine.games import GAMES
from cardhall.tournaments.config.anchoring import absolute_weights
from cardhall.tournaments.config.bots import check_bot_name
from cardhall.tournaments.config.decoding import decode_config, read_content
from cardhall.tournaments.config.layers import FORMAT, Layer, Table, fold
from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.config.toml_text import parse_toml
from cardhall.tournaments.storage.paths import saved_file
from cardhall.tournaments.storage.writing import one_writer, write_atomically

_HEADING = "# Cardhall rewrites this file. Your own settings go in config.toml, beside it.\n"


def save(section: str, entries: Table) -> None:
    """Replaces some entries of one section in saved.toml."""
    path = saved_file()
    with one_writer(path):
        layer: Table = {"format": FORMAT}
        if path.exists():
            Layer(path)  # this raises for a damaged or newer file, which must be left as it is
            layer |= parse_toml(decode_config(path, read_content(path))[0])
        before = layer.get(section)
        layer[section] = (before if isinstance(before, dict) else {}) | entries
        content = (_HEADING + tomli_w.dumps(layer)).encode(errors="replace")
        Layer(path, content)  # this raises for content that could not be read again
        write_atomically(path, content)


def new_bot_name(config: Config, path: Path, wanted: str | None, stem: str) -> str:
    """Returns a free name for a new bot, or raises BadInput if the `wanted` one is taken.

    If no name is wanted, it is the first free one of `stem`, `stem-2`, `stem-3` and so on.
    """
    taken = set(map(fold, [*config.bots, *_bots_in(path)]))
    if wanted is None:
        names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
        return next(name for name in names if fold(name) not in taken)
    check_bot_name(wanted)
    if fold(wanted) in taken:
        raise BadInput("There is already a bot called {name!r}. Choose a new name.", name=wanted)
    return wanted


def with_bot(bot: BotSpec, path: Path, replacing: BotSpec | None = None) -> bytes:
    """Returns a config file's content with a bot appended, in the file's encoding and line ends.

    With `replacing`, which is one of the file's `saved_bots`, the bot takes that one's place.
    Raises BadInput if the bot cannot be added to that file.
    """
    before = read_content(path) if path.exists() else b""
    old_text, encoding = decode_config(path, before)
    text = _text_of(bot, path)
    if replacing and (old := _encoded(_text_of(replacing, path), before, encoding)) in before:
        content = before.replace(old, _encoded(text, before, encoding), 1)
    elif fold(bot.name) in map(fold, _bots_in(path)):
        raise BadInput("{path} already has a bot called {name!r}.", path=path, name=bot.name)
    else:
        if before:
            text = ("\n" if old_text.endswith("\n") else "\n\n") + text
        elif path == saved_file():
            text = f"{_HEADING}format = {FORMAT}\n\n{text}"
        content = before + _encoded(text, before, encoding)
    with located(Message("{path} cannot take a [bots.NAME] table at its end", path=path)):
        if fold(bot.name) not in map(fold, Layer(path, content).table["bots"]):
            raise BadInput("Save it as UTF-8.")
    return content


def save_bot(bot: BotSpec, path: Path, replacing: BotSpec | None = None) -> None:
    with one_writer(path):
        write_atomically(path, with_bot(bot, path, replacing))


def saved_bots(path: Path, like: BotSpec) -> list[BotSpec]:
    """Lists the bots with the code of `like` that stand in a file exactly as they were saved."""
    content, found = read_content(path) if path.exists() else b"", []
    for name, table in _bots_in(path).items():
        with suppress(BadInput):  # the table has parameters that this code lacks
            bot = replace(like, name=name).configured(table)
            if _encoded(_text_of(bot, path), content, decode_config(path, content)[1]) in content:
                found.append(bot)
    return found


def with_full_paths(bot: BotSpec) -> BotSpec:
    """Returns the bot with absolute paths to its weights, so that any config finds them."""
    if bot.family not in WITH_WEIGHTS:
        return bot
    for game in GAMES:
        file = str(bot.values(game)["weights"])
        bot = bot.tuned(game, {"weights": absolute_weights(file, Path())})
    return bot


def recognise_config(path: Path) -> None:
    """Raises BadInput unless the file is a config, and not some other TOML."""
    if problems := Layer(path).problems:
        _keys, error = problems[0]
        with located(path):
            raise error


def _text_of(bot: BotSpec, path: Path) -> str:
    return tomli_w.dumps({"bots": {bot.name: _table_beside(bot, path)}})


def _encoded(text: str, content: bytes, encoding: str) -> bytes:
    """Encodes a text in the encoding and with the line ends of a file's content."""
    if "\r\n".encode(encoding) in content:
        text = text.replace("\n", "\r\n")
    # A character that the encoding lacks becomes an escape, which TOML reads inside quotes.
    return text.encode(encoding, errors="backslashreplace")


def _table_beside(bot: BotSpec, path: Path) -> Table:
    """Returns a bot's table for the config at `path`.

    Code inside the config's folder gets a relative path, so that both can be moved together.
    """
    table, folder = with_full_paths(bot).table(), path.parent.resolve()
    place, colon, kind = bot.strategy.rpartition(":")
    if is_python_file(place) and Path(place).is_relative_to(folder):
        table["strategy"] = f"{Path(place).relative_to(folder).as_posix()}{colon}{kind}"
    if bot.program and Path(bot.program.command.folder).is_relative_to(folder):
        table["folder"] = Path(bot.program.command.folder).relative_to(folder).as_posix()
    return table


def _bots_in(path: Path) -> dict[str, Table]:
    return dict(Layer(path).table.get("bots", {})) if path.exists() else {}
