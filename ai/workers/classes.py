"""Finds the bot classes in a plug-in that has been imported, and describes them as plain data."""

import inspect
import sys
from collections.abc import Collection
from dataclasses import dataclass
from importlib import import_module
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import Any, Self

from cardhall.ai.bots import BUILT_IN
from cardhall.ai.protocol.bot import Bot
from cardhall.ai.workers.naming import is_python_file
from cardhall.ai.workers.plug_in import NoBot
from cardhall.engine import BadInput
from cardhall.engine.core.errors import unknown
from cardhall.engine.games import GAMES

ALL_GAMES = ""
"""The key under which a description has the parameters of all games together."""
_MODULE_NAME = "cardhall_plugin"


@dataclass(frozen=True)
class LoadedPlugIn:
    """A plug-in whose code has been run."""

    place: str
    module: ModuleType
    helpers: Collection[str]
    """The names of the modules beside the plug-in that it has imported."""

    @classmethod
    def alone(cls, place: str, folder: str) -> Self:
        """Imports a plug-in that has this process to itself, from the `folder` of its files."""
        if not is_python_file(place):
            sys.path.insert(0, folder)
            return cls(place, import_module(place), ())
        sys.path.append(folder)  # it comes last, so that a helper never hides a library
        known = set(sys.modules)
        module = sys.modules[_MODULE_NAME] = ModuleType(_MODULE_NAME)
        module.__file__ = place
        code = SourceFileLoader(_MODULE_NAME, place).get_code(_MODULE_NAME)
        assert code
        exec(code, vars(module))
        new = sys.modules.keys() - known - {_MODULE_NAME}
        files = {name: str(getattr(sys.modules[name], "__file__", "")) for name in new}
        return cls(place, module, [name for name in new if files[name].startswith(folder)])

    def find_class(self, name: str) -> type[Bot]:
        """Returns the bot class of that name, or with no name the plug-in's only one."""
        place, bots = self.place, self._bot_classes()
        if (name := name or self._only_class_name()) not in bots:
            raise unknown("Unknown subclass of Bot in {place}: {name!r}.", name, bots, place=place)
        if inspect.isabstract(bots[name]):
            raise BadInput(
                "{name} in {place} needs a method choose(self, view, rng).", name=name, place=place
            )
        return bots[name]

    def describe(self, class_name: str) -> dict[str, Any]:
        """Returns what Cardhall needs to know of a bot class, as JSON-ready data."""
        class_name = class_name or self._only_class_name()
        kind = self.find_class(class_name)
        return {
            "class_name": class_name,
            "summary": str(kind.__doc__ or ""),
            "parameters": {
                game: {name: vars(each) for name, each in kind.parameters(game or None).items()}
                for game in (ALL_GAMES, *GAMES)
            },
            "extends": next((key for key, base in BUILT_IN.items() if issubclass(kind, base)), ""),
            "helpers": sorted(self.helpers),
        }

    def _bot_classes(self) -> dict[str, type[Bot]]:
        return {
            key: member
            for key, member in vars(self.module).items()
            if inspect.isclass(member) and issubclass(member, Bot) and member is not Bot
        }

    def _only_class_name(self) -> str:
        """Returns the name of the one bot class that the plug-in defines, or raises BadInput.

        A class that another of its bots inherits from does not count.
        """
        place, bots = self.place, self._bot_classes()
        own = {kind: key for key, kind in bots.items() if kind.__module__ == self.module.__name__}
        # A folder's bot.py may only import the bot from another file of that folder.
        if not own and Path(place).name.lower() == "bot.py":
            own = {kind: key for key, kind in bots.items() if kind.__module__ in self.helpers}
        bases = {base for kind in own for base in kind.__mro__[1:]}
        names = [key for kind, key in own.items() if kind not in bases]
        if not names:
            raise NoBot("{place} defines no subclass of Bot.", place=place)
        if len(names) > 1:
            raise BadInput(
                "{place} defines several bots: {names}. Name one, as in {file}:{name}.",
                place=place,
                names=", ".join(names),
                file=Path(place).name,
                name=names[0],
            )
        return names[0]
