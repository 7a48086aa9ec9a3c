"""A bot as the config describes it: a strategy and values for its parameters."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

from cardhall.ai.hosting.strategies import load_strategy, read_source, resolved
from cardhall.ai.protocol.bot import Bot, read_values
from cardhall.ai.protocol.parameters import Value
from cardhall.engine.core.errors import BadInput, located
from cardhall.engine.core.fields import typed
from cardhall.engine.games import GAMES, find_game

RESERVED = ("strategy", "extends", "description", "games")


@dataclass(frozen=True)
class BotSpec:
    """Plain data, so that it can be sent to a worker process."""

    name: str
    strategy: str
    description: str = ""
    shared: Mapping[str, Value] = field(default_factory=dict)
    by_game: Mapping[str, Mapping[str, Value]] = field(default_factory=dict)
    source: str | None = None

    @classmethod
    def read(cls, name: str, table: Mapping[str, Any]) -> Self:
        """Reads a `[bots.NAME]` table in which `extends` is already resolved."""
        if "strategy" not in table:
            raise BadInput("A bot needs `strategy`, or `extends` to build on another bot.")
        strategy = resolved(typed(table["strategy"], str, "strategy"))
        source = read_source(strategy)
        kind = load_strategy(strategy, source)
        by_game = {}
        for key, given in typed(table.get("games", {}), dict, "games").items():
            with located(f"games.{key}"):
                game = find_game(key).name
                by_game[game] = read_values(kind.parameters(game), typed(given, dict, key))
        shared = {key: value for key, value in table.items() if key not in RESERVED}
        summary = (kind.__doc__ or "").strip().partition("\n")[0]
        return cls(
            name,
            strategy,
            typed(table.get("description", summary), str, "description"),
            read_values(kind.parameters(), shared),
            by_game,
            source,
        )

    @property
    def kind(self) -> type[Bot]:
        return load_strategy(self.strategy, self.source)

    def tuned(self, game: str, given: Mapping[str, object]) -> Self:
        """The same bot, with these values for `game`."""
        values = {**self.by_game.get(game, {}), **read_values(self.kind.parameters(game), given)}
        return replace(self, by_game={**self.by_game, game: values})

    def values(self, game: str) -> dict[str, Value]:
        """Every parameter that applies to `game`, with its value."""
        given = {**self.shared, **self.by_game.get(game, {})}
        parameters = self.kind.parameters(game)
        return {name: given.get(name, each.default) for name, each in parameters.items()}

    def checksum(self, game: str) -> str | None:
        """Of the bot's own code and files, if it has any. Raises BadInput for a bad file."""
        with located(self.name):
            text = (self.source or "") + self.kind._data(game, self.values(game))
        return hashlib.sha256(text.encode()).hexdigest() if text else None

    def table(self) -> dict[str, Any]:
        """For a config, with every value resolved, so that no later default changes the bot."""
        games = {game: values for game in GAMES if (values := self.values(game))}
        return {"strategy": self.strategy, "description": self.description, "games": games}

    def load(self) -> None:
        """Imports all that the bot needs, so that its clock does not run for that."""
        self.kind._import_libraries()

    def create(self, game: str) -> Bot:
        kind = self.kind
        # The values go in first, so that a bot's own __init__ takes no arguments yet sees them.
        bot = kind.__new__(kind)
        vars(bot).update(self.values(game))
        kind.__init__(bot)
        return bot
