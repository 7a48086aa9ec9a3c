"""The config: its layers, and the sections that each package declares."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from pydantic import Field

from cardhall.ai.spec import BotSpec
from cardhall.ai.strategies import anchored
from cardhall.engine.errors import BadInput, located, unknown
from cardhall.engine.fields import Fields
from cardhall.engine.games import GAMES, find_game
from cardhall.engine.options import Rules, spell
from cardhall.tournaments.files import read_toml
from cardhall.tournaments.paths import SHIPPED, config_layers, saved_file
from cardhall.tournaments.sections import Section, Whole
from cardhall.tournaments.settings import Seconds, Settings

FORMAT = 1
Table = dict[str, Any]
SectionT = TypeVar("SectionT", bound=Section)


class Layer(Section):
    """The outline of one file, and of all of them merged."""

    format: Whole = FORMAT
    move_seconds: Seconds = 60.0
    rules: dict[str, Table] = Field(default_factory=dict)
    bots: dict[str, Table] = Field(default_factory=dict)
    tournaments: dict[str, Table] = Field(default_factory=dict)
    display: Table = Field(default_factory=dict)


class Config:
    """Every layer, merged and checked."""

    def __init__(self, extra: Path | None = None) -> None:
        self.extra = extra
        self._layers = {path: _read_layer(path) for path in config_layers(extra)}
        self.merged: Table = {}
        for layer in self._layers.values():
            for name, bot in layer.get("bots", {}).items():
                if "strategy" in bot or "extends" in bot:
                    self.merged.get("bots", {}).pop(name, None)
            self.merged = merge(self.merged, layer)

        self._outline = Layer.read(self.merged)
        self.move_seconds = self._outline.move_seconds
        for game in self._outline.rules:
            with self.blame("rules", game):
                self.rules(game)
        self.bots = {name: self._read_bot(name) for name in self._outline.bots}
        self.tournaments = {name: self._read_tournament(name) for name in self._outline.tournaments}

    @property
    def paths(self) -> list[Path]:
        return list(self._layers)

    def rules(self, game: str, overrides: Mapping[str, object] | None = None) -> Rules:
        entry = find_game(game)
        return entry.rules.read({**self._outline.rules.get(entry.name, {}), **(overrides or {})})

    def bot(self, name: str) -> BotSpec:
        if name not in self.bots:
            raise unknown("bot", name, self.bots)
        return self.bots[name]

    def line_up(
        self, game: str, names: Sequence[str], tuning: Mapping[str, Mapping[str, object]]
    ) -> list[BotSpec]:
        """The named bots, each with its values from `tuning`."""
        for name in tuning:
            if self.bot(name).name not in names:
                raise BadInput(f"Values are set for {name!r}, which is not playing.")
        bots = []
        for bot in map(self.bot, names):
            with located(bot.name):
                bots.append(bot.tuned(game, tuning.get(bot.name, {})))
        return bots

    def section(self, key: str, model: type[SectionT]) -> SectionT:
        """Reads a table that a package above this one declares."""
        with self.blame(key):
            return model.read(self.merged.get(key, {}))

    def sources(self, *keys: str) -> list[Path]:
        """The files that wrote to the value at `keys`; the last one wins."""
        return [path for path, layer in self._layers.items() if _has(layer, keys)]

    def hiding(self, *keys: str) -> Path | None:
        """The layer above saved.toml, if any, that has its own value at `keys`."""
        above = [path for path in self.sources(*keys) if path not in (SHIPPED, saved_file())]
        return above[-1] if above else None

    @contextmanager
    def blame(self, *keys: str) -> Iterator[None]:
        """Names, in any BadInput, the table at `keys` and the files that wrote to it."""
        paths = self.sources(*keys)
        files = " and ".join(str(path) for path in paths if path != SHIPPED or len(paths) == 1)
        with located(f"{files}: [{'.'.join(keys)}]"):
            yield

    def _read_bot(self, name: str) -> BotSpec:
        with self.blame("bots", name):
            if not name or name != name.strip() or "," in name or not name.isprintable():
                raise BadInput("A bot's name is one line, with no comma and no space at its ends.")
            return BotSpec.read(name, self._inherit([name]))

    def _inherit(self, lineage: list[str]) -> Table:
        table = self._outline.bots[lineage[-1]]
        if "extends" not in table:
            return table
        parent = str(table["extends"])
        if "strategy" in table:
            raise BadInput("A bot has either `strategy` or `extends`, not both.")
        if parent in lineage:
            raise BadInput(f"These bots extend each other: {' → '.join([*lineage, parent])}.")
        if parent not in self._outline.bots:
            raise unknown("bot", parent, self._outline.bots)
        return merge(self._inherit([*lineage, parent]), table)

    def _read_tournament(self, name: str) -> Settings:
        with self.blame("tournaments", name):
            if spell(name) in GAMES:
                raise BadInput("A tournament may not bear a game's name.")
            settings = Settings.read(self._outline.tournaments[name])
            self.rules(settings.game, settings.rules)
            if settings.seats is not None:
                find_game(settings.game).check_seats(settings.seats)
            for bot in settings.bots:
                self.bot(bot)
            return settings


def merge(base: Table, over: Table) -> Table:
    merged = dict(base)
    for key, value in over.items():
        if isinstance(value, dict):
            below = base.get(key)
            value = merge(below if isinstance(below, dict) else {}, value)
        merged[key] = value
    return merged


def _read_layer(path: Path) -> Table:
    table = read_toml(path)
    with located(str(path)):
        if isinstance(table.get("format"), int):  # before a newer format's keys are refused
            Fields(table, "config").check_format(FORMAT)
        layer = Layer.read(table).model_dump(exclude_unset=True)
        Fields({"format": FORMAT, **layer}, "config").check_format(FORMAT)
        with located("[rules]"):
            rules = layer.get("rules", {})
            for key in list(rules):
                game = find_game(key).name
                rules[game] = rules.pop(key) | rules.get(game, {})
    for bot in layer.get("bots", {}).values():
        if isinstance(bot.get("strategy"), str):
            bot["strategy"] = anchored(bot["strategy"], path.parent)
    return layer


def _has(table: object, keys: tuple[str, ...]) -> bool:
    return not keys or (
        isinstance(table, dict) and keys[0] in table and _has(table[keys[0]], keys[1:])
    )
