"""From a strategy's name to its class: built in, in a file, or in a module."""

import hashlib
import importlib
import inspect
import io
import linecache
import os
import sys
import tokenize
import unicodedata
from contextlib import redirect_stderr, redirect_stdout
from functools import cache
from importlib.metadata import entry_points
from pathlib import Path
from types import ModuleType

from cardhall.ai.bots import BUILT_IN
from cardhall.ai.protocol.bot import Bot
from cardhall.engine.core.errors import BadInput, unknown

ENTRY_POINTS = "cardhall.bots"


def anchored(strategy: str, folder: Path) -> str:
    """Makes the path in `file.py:Class` absolute, so that it means the same from anywhere."""
    place, _, name = strategy.rpartition(":")
    if not place.endswith(".py"):
        return strategy
    path = folder / os.path.expanduser(place.replace("\0", ""))  # noqa: PTH111 (Path's can raise)
    # An accent has two encodings, and an editor need not use the same one as the file system.
    forms = (Path(unicodedata.normalize(form, str(path))) for form in ("NFC", "NFD"))
    return f"{next(filter(os.path.exists, [path, *forms]), path).resolve()}:{name}"


def installed_strategies() -> dict[str, str]:
    """By name, the `module:Class` of each entry point that an installed package offers."""
    return {each.name: f"{each.module}:{each.attr}" for each in entry_points(group=ENTRY_POINTS)}


def resolved(strategy: str) -> str:
    """A built-in's name, or else the `module:Class` or `file.py:Class` that `strategy` means."""
    if ":" in strategy or strategy in BUILT_IN:
        return strategy
    installed = {name.lower(): each for name, each in installed_strategies().items()}
    known = installed | {name: name for name in BUILT_IN}
    if strategy.lower() not in known:
        raise unknown(
            "Unknown strategy {name!r}.", strategy, [*known, "FILE.py:CLASS", "MODULE:CLASS"]
        )
    return known[strategy.lower()]


def read_source(strategy: str) -> str | None:
    """The code of a plug-in's file or module. It identifies the bot, and travels to workers."""
    place = strategy.rpartition(":")[0]
    path = place if not place or place.endswith(".py") else _load_module(place, None).__file__
    if not path or not path.endswith(".py"):
        return None
    try:
        with tokenize.open(path) as file:
            return file.read()
    except (OSError, SyntaxError, UnicodeError) as error:
        raise BadInput(
            "{path} cannot be read: {why}.", path=path, why=getattr(error, "strerror", error)
        ) from error


@cache
def load_strategy(strategy: str, source: str | None) -> type[Bot]:
    place, _, name = strategy.rpartition(":")
    if not place:
        if strategy not in BUILT_IN:
            raise unknown("Unknown strategy {name!r}.", strategy, BUILT_IN)
        return BUILT_IN[strategy]
    bots = {
        key: each
        for key, each in vars(_load_module(place, source)).items()
        if inspect.isclass(each) and issubclass(each, Bot) and each is not Bot
    }
    if name not in bots:
        raise unknown("Unknown subclass of Bot in {place}: {name!r}.", name, bots, place=place)
    if inspect.isabstract(bots[name]):
        raise BadInput(
            "{name} in {place} needs a method choose(self, view, rng).", name=name, place=place
        )
    return bots[name]


@cache
def _load_module(place: str, source: str | None) -> ModuleType:
    try:
        # What a plug-in prints must not reach the screen, or a JSON document.
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
            if place.endswith(".py"):
                return _run(place, source or "")
            try:
                return importlib.import_module(place)
            except ModuleNotFoundError:
                if source is None:
                    raise
                return _run(place, source)  # on another machine, which lacks the module
    except (Exception, SystemExit) as error:
        raise BadInput(
            "{place} cannot be loaded: {kind}: {why}",
            place=place,
            kind=type(error).__name__,
            why=str(error),
        ) from error


def _run(path: str, source: str) -> ModuleType:
    name = f"cardhall_plugin_{hashlib.sha256((path + source).encode()).hexdigest()[:12]}"
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = path
    # Tracebacks show this text, even where the file is absent or has since been edited.
    linecache.cache[path] = (len(source), None, source.splitlines(keepends=True), path)
    exec(compile(source, path, "exec"), vars(module))
    return module
