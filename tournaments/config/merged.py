"""The config: its layers merged, and the sections that each package declares."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Self, TypeVar

from cardhall.ai.hosting.spec import BotSpec
from cardhall.engine.core.errors import BadInput, located
from cardhall.engine.core.options import Rules
from cardhall.engine.games import GAMES, find_game
from cardhall.tournaments.config.bots import BotTables
from cardhall.tournaments.config.layers import Outline, Table, fold, read_layers
from cardhall.tournaments.config.merging import merge_layers
from cardhall.tournaments.config.problems import Problems
from cardhall.tournaments.config.tournament import TournamentConfig
from cardhall.tournaments.storage.paths import SHIPPED, config_layers, saved_file
from cardhall.tournaments.storage.sections import Section

SectionT = TypeVar("SectionT", bound=Section)


class Config:
    """Every layer, merged and checked. Raises one BadInput that lists all problems."""

    def __init__(
        self, extra: Path | None = None, also: Callable[[Self], object] = lambda _: None
    ) -> None:
        """`also` checks the sections of the packages above this one."""
        self.extra = extra
        self._layers, unreadable = read_layers(config_layers(extra))
        self.problems = Problems(self._layers, unreadable)
        if unreadable:  # all that such a file defines would be reported as unknown
            self.problems.raise_any()
        self.merged = merge_layers(self._layers)
        self._outline = Outline.read(self.merged)
        self.move_seconds = self._outline.move_seconds

        for game, options in self._outline.rules.items():
            self._check_rules(game, options, "rules", game)
        self._bot_tables = BotTables(self._outline.bots, self.problems)
        self.bots, self.warnings = self._bot_tables.specs, self._bot_tables.warnings
        self.tournaments: dict[str, TournamentConfig] = {}
        for name, table in self._outline.tournaments.items():
            self._read_tournament(name, table)
        also(self)
        self.problems.raise_any()

    @property
    def paths(self) -> list[Path]:
        return [layer.path for layer in self._layers]

    def rules(self, game: str, overrides: Mapping[str, object] | None = None) -> Rules:
        entry = find_game(game)
        given = {fold(key): value for key, value in (overrides or {}).items()}
        return entry.rules.read({**self._outline.rules.get(entry.name, {}), **given})

    def bot_name(self, name: str) -> str:
        """As the config spells it."""
        return self._bot_tables.bot_name(name)

    def bot(self, name: str) -> BotSpec:
        return self.bots[self.bot_name(name)]

    def resolve_bots(
        self, game: str, names: Sequence[str], tuning: Mapping[str, Mapping[str, object]]
    ) -> list[BotSpec]:
        """The named bots, each with its values from `tuning`."""
        bots = list(map(self.bot, names))
        for name, values in tuning.items():
            if self.bot_name(name) not in (bot.name for bot in bots):
                raise BadInput("Values are set for {name!r}, which is not playing.", name=name)
            with located(name):
                bots = [b.tuned(game, values) if fold(b.name) == fold(name) else b for b in bots]
        for bot in bots:
            bot.checksum(game)  # a bad file is refused now, and not forfeited later
        return bots

    def sources(self, *keys: str) -> list[Path]:
        """The files that wrote to the value at `keys`; the last one wins."""
        return [layer.path for layer in self._layers if layer.has(keys)]

    def hiding(self, *keys: str) -> Path | None:
        """The layer above saved.toml, if any, that has its own value at `keys`."""
        above = [path for path in self.sources(*keys) if path not in (SHIPPED, saved_file())]
        return above[-1] if above else None

    def section(self, model: type[SectionT], *keys: str) -> SectionT | None:
        """Reads the table at `keys`, or notes all that is wrong with it."""
        table = self.merged
        for key in keys:
            table = table.get(key, {})
        problems = model.problems(table)
        for inner, problem in problems:
            self.problems.note(problem, keys, inner[:1])
        return None if problems else model.read(table)

    def _check_rules(self, game: str, options: Table, *table: str) -> None:
        with self.problems.noting(*table):
            rules = find_game(game).rules
            for key, value in options.items():
                with self.problems.noting(*table, key=key):
                    rules.read({key: value})

    def _read_tournament(self, name: str, table: Table) -> None:
        here = "tournaments", name
        with self.problems.noting(*here):
            if fold(name) in GAMES:
                raise BadInput("A tournament may not bear a game's name.")
        before = len(self.problems)
        settings, bots = self.section(TournamentConfig, *here), []
        for bot in table["bots"] if isinstance(table.get("bots"), list) else ():
            with self.problems.noting(*here, key="bots"):
                bots.append(self.bot_name(str(bot)))
        with self.problems.noting(*here, key="game"):
            game = find_game(str(table["game"])) if "game" in table else None
            if game and isinstance(table.get("rules"), dict):
                self._check_rules(game.name, table["rules"], *here, "rules")
            with self.problems.noting(*here, key="seats"):
                if game and str(table.get("seats")).isdecimal():
                    game.check_seats(int(table["seats"]))
        if settings and len(self.problems) == before:
            self.tournaments[name] = replace(settings, bots=bots)
