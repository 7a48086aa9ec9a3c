"""Describes a bot as the config does: by a strategy and values for its parameters."""

import hashlib
import json
import os
from collections.abc import Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, Self

from cardhall.ai.bots import BUILT_IN, SHIPPED_WEIGHTS, WITH_WEIGHTS, revision_of
from cardhall.ai.entries.entry import Entry
from cardhall.ai.entries.files import Files
from cardhall.ai.games import TACTICS
from cardhall.ai.learning.files import read_weights, shipped_weights
from cardhall.ai.programs.bot import ProgramBot
from cardhall.ai.programs.command import COMMAND_KEYS, PROGRAM
from cardhall.ai.programs.description import Program
from cardhall.ai.protocol.bot import Bot, make_bot, read_values, seed_for_user
from cardhall.ai.protocol.parameters import Parameter, Value
from cardhall.ai.workers.importing import namespace_of
from cardhall.ai.workers.plug_in import PlugIn
from cardhall.engine.core.errors import BadInput, located
from cardhall.engine.core.fields import typed
from cardhall.engine.core.values import SWITCH
from cardhall.engine.games import GAMES, find_game

RESERVED = ("strategy", "extends", "description", "games", "trusted")
"""The keys of a `[bots.NAME]` table that are not parameters of the bot."""


@dataclass(frozen=True)
class BotSpec:
    """The description of a configured bot, as plain data that can be sent to a worker process."""

    name: str
    strategy: str
    """The bot's code: a built-in strategy's name, `program`, `file.py:Class` or `module:Class`."""
    description: str = ""
    shared: Mapping[str, Value] = field(default_factory=dict)
    """The parameter values that are set for all games."""
    by_game: Mapping[str, Mapping[str, Value]] = field(default_factory=dict)
    """The parameter values that are set for one game, which override the shared ones."""
    plug_in: PlugIn | None = None
    files: Mapping[str, bytes] = field(default_factory=dict, repr=False)
    """The content of the files that the bot's parameters name. `packed` fills it in."""
    program: Program | None = None
    given_files: Mapping[str, Files] = field(default_factory=dict, repr=False)
    """The file that the user has named in a parameter of a plug-in or program, by that value."""
    is_always_trusted: bool = False
    """Whether the bot's own table trusts it. `--trusted` lasts one command, and is never saved."""
    origin: str = field(default="", compare=False)
    """The name or path that finds this bot on the command line, even if it has been renamed."""

    @classmethod
    def of(cls, name: str, strategy: str | PlugIn | Program) -> Self:
        """Describes a bot of this strategy with every parameter at its default."""
        if isinstance(strategy, Program):
            return cls(name, PROGRAM, strategy.summary, program=strategy)
        if isinstance(strategy, PlugIn):
            full_name = f"{strategy.code.place}:{strategy.class_name}"
            return cls(name, full_name, strategy.summary, plug_in=strategy)
        return cls(name, strategy, (BUILT_IN[strategy].__doc__ or "").partition("\n")[0])

    def configured(self, table: Mapping[str, Any]) -> Self:
        """Returns this bot with the description and the values of a `[bots.NAME]` table."""
        by_game = {}
        for key, given in typed(table.get("games", {}), dict, "games").items():
            with located(f"games.{key}"):
                game = find_game(key).name
                by_game[game] = self._read(typed(given, dict, key), game)
        reserved = RESERVED + COMMAND_KEYS if self.program else RESERVED
        shared = {key: value for key, value in table.items() if key not in reserved}
        return replace(
            self,
            description=typed(table.get("description", self.description), str, "description"),
            is_always_trusted=SWITCH.read("trusted", table.get("trusted", False)),
            shared=self._read(shared),
            by_game=by_game,
        )._with_given_files()

    @property
    def entry(self) -> Entry | None:
        """Returns the files of a user's bot, or None for a built-in one."""
        code = self.plug_in or self.program
        return code.entry if code else None

    @property
    def is_guarded(self) -> bool:
        """Tells whether the bot must run in a process of its own."""
        return self.entry is not None and not self.entry.trusted

    def rng_from(self, rng: Random) -> Random:
        """Returns the generator that this bot gets for a decision, whether it is guarded or not."""
        return Random(seed_for_user(rng)) if self.entry else rng

    @property
    def family(self) -> str | None:
        """Returns the built-in strategy that this bot is, or that its class inherits from."""
        return self.plug_in.extends if self.plug_in else self.strategy

    def parameters(self, game: str | None = None) -> Mapping[str, Parameter]:
        if self.program:
            return self.program.parameters
        if self.plug_in:
            return self.plug_in.parameters[game]
        return BUILT_IN[self.strategy].parameters(game)

    def tuned(self, game: str, given: Mapping[str, object]) -> Self:
        """Returns this bot with some of its parameters set to other values in one game."""
        values = {**self.by_game.get(game, {}), **self._read(given, game)}
        return replace(self, by_game={**self.by_game, game: values})._with_given_files()

    def varied(self, given: Mapping[str, object]) -> Self:
        """Returns this bot with some of its parameters set to other values in all games."""
        values = self._read(given)
        by_game = {
            game: {name: value for name, value in own.items() if name not in values}
            for game, own in self.by_game.items()
        }
        return replace(self, shared={**self.shared, **values}, by_game=by_game)._with_given_files()

    def values(self, game: str) -> dict[str, Value]:
        """Returns the value of every parameter that applies to `game`, defaults included."""
        given = {**self.shared, **self.by_game.get(game, {})}
        return {
            name: given.get(name, parameter.default)
            for name, parameter in self.parameters(game).items()
        }

    def packed(self, game: str) -> Self:
        """Returns this bot with its weights file embedded, for a worker on another machine."""
        if not (file := self._weights(game)) or self.is_guarded:
            return self
        return replace(self, files={file: read_weights(file)})

    def checksum(self, game: str) -> str | None:
        """Returns a checksum of the bot's own source and weights, or None if it has neither.

        Raises BadInput if its file of weights is bad.
        """
        if self.program:
            return _sha256(self.program.fingerprint)
        text = (self.plug_in.code.source or "") if self.plug_in else ""
        if file := self._weights(game):
            network = WITH_WEIGHTS[str(self.family)].read_network(game, file, read_weights(file))
            text += str(network.to_json(game))
        return _sha256(text) if text else None

    def helpers_checksum(self) -> str | None:
        helpers = self.plug_in and self.plug_in.code.helpers
        return _sha256(json.dumps(helpers)) if helpers else None

    def data_checksum(self, game: str) -> str | None:
        """Returns a checksum of all files of a user's bot that the other two checksums leave out.

        It is None for a built-in bot.
        """
        return _sha256(json.dumps(self._data_files(game))) if self.entry else None

    def is_beside(self, name: str) -> bool:
        """Tells whether a given file is found by this relative name from the bot's own folder."""
        assert self.entry
        beside = os.path.normpath(Path(self.entry.folder, name))
        return not Path(name).is_absolute() and beside in self.given_files[name].by_path

    def fingerprint(self, game: str) -> str:
        """Identifies the bot's code and weights, wherever its files are.

        Two bots with the same fingerprint and the same parameters play alike.
        """
        family = self.family or ""
        parts = [
            self.plug_in and self.plug_in.class_name,
            family,
            revision_of(family, game) if family in BUILT_IN else None,
            self.checksum(game),
            self.helpers_checksum(),
        ]
        if family in SHIPPED_WEIGHTS and TACTICS[game].training and not self._weights(game):
            parts.append(_shipped_checksum(game, SHIPPED_WEIGHTS[family]))
        if self.entry and self._data_files(game):
            parts.append(self.data_checksum(game))
        return _sha256(json.dumps(parts))[:16]

    def table(self) -> dict[str, Any]:
        """Returns the bot's config table with every value, so no new default can change it."""
        games = {game: values for game in GAMES if (values := self.values(game))}
        command = self.program.command.table() if self.program else {}
        return {
            "strategy": self.strategy,
            **command,
            **({"trusted": True} if self.entry and self.is_always_trusted else {}),
            "description": self.description,
            "games": games,
        }

    def _read(self, given: Mapping[str, object], game: str | None = None) -> dict[str, Value]:
        for name in self.parameters().keys() - self.parameters(game).keys():
            if game and name.casefold() in map(str.casefold, given):
                raise BadInput(
                    "{name} is a parameter only for another game, and not for {game}.",
                    name=name,
                    game=GAMES[game].title,
                )
        retired = BUILT_IN.get(self.family or "", Bot)._retired
        return read_values(self.parameters(game), given, retired)

    def _data_files(self, game: str) -> list[tuple[str, str]]:
        assert self.entry
        code = []
        if self.plug_in:
            code = [Path(self.plug_in.code.place).name, *dict(self.plug_in.code.helpers)]
        values = {name: str(value) for name, value in self.values(game).items()}
        return self.entry.checksums(but=code) + [
            (name, file.sha256)
            for name, value in sorted(values.items())
            if value in self.given_files
            for file in self.given_files[value].by_path.values()
        ]

    def _with_given_files(self) -> Self:
        """Reads each file that the user has named in a parameter, beside the bot or from here.

        A parameter's default does not count, since the bot's author could name any file by it.
        """
        if not (entry := self.entry):
            return self
        given = dict(self.given_files)
        for game in GAMES:
            for name, value in self.values(game).items():
                is_set = isinstance(value, str) and value != self.parameters(game)[name].default
                if is_set and value not in given and (path := _find_file(str(value), entry.folder)):
                    given[str(value)] = Files.read([path], keep_content=not entry.trusted)
        return replace(self, given_files=given)

    def _weights(self, game: str) -> str:
        if self.family not in WITH_WEIGHTS:
            return ""
        TACTICS[game].required_training()
        return str(self.values(game).get("weights", ""))

    # The next methods run the bot's code in this process. Only the debugger may call them for a
    # bot that is guarded.

    def load(self) -> None:
        """Imports all that the bot needs, so that the imports do not count as its thinking time."""
        if not self.program:
            self._class()._import_libraries()

    def create(self, game: str) -> Bot:
        if self.program:
            return ProgramBot(self.program.command, self.values(game))
        files = {"_files": self.files} if self.files else {}
        return make_bot(self._class(), {**self.values(game), **files})

    def imports(self) -> AbstractContextManager[None]:
        """Returns a context manager inside which the bot's code can import its helper files."""
        return namespace_of(self.plug_in.code).active() if self.plug_in else nullcontext()

    def _class(self) -> type[Bot]:
        if self.plug_in:
            return namespace_of(self.plug_in.code).load().find_class(self.plug_in.class_name)
        return BUILT_IN[self.strategy]


def _find_file(name: str, folder: str) -> Path | None:
    for start in (folder, Path.cwd()):
        path = os.path.normpath(Path(start, os.path.expanduser(name.replace("\0", ""))))  # noqa: PTH111
        if os.path.isfile(path):  # noqa: PTH113 (the Path methods can raise)
            return Path(path)
    return None


@cache
def _shipped_checksum(game: str, network: str) -> str:
    return _sha256(shipped_weights(game, network).read_text(encoding="utf-8"))


def _sha256(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
