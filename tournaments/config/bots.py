"""Looks up bots by name: those of the config, of installed packages, and of named files."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import chain, count

from cardhall.ai.workers.spec import BotSpec
from cardhall.ai.workers.variant import Variant, base_of, misspelt
from cardhall.engine import BadInput
from cardhall.engine.core.errors import located, unknown
from cardhall.engine.games import GAMES
from cardhall.tournaments.config.bot_files import BotFile
from cardhall.tournaments.config.layers import Table, fold
from cardhall.tournaments.config.merging import merge_bot
from cardhall.tournaments.config.problems import Problems, raise_any
from cardhall.tournaments.config.strategies import StillLoading, Strategies
from cardhall.tournaments.config.toml_text import MAX_NESTING
from cardhall.tournaments.storage.values import Keys


class Bots:
    """All the bots that a config knows, each of which is read when it is first asked for.

    A broken bot causes an error only where it is used.
    """

    def __init__(
        self, tables: Mapping[str, Table], problems: Problems, strategies: Strategies
    ) -> None:
        self._tables, self._problems = tables, problems
        self._spellings = {fold(name): name for name in tables}
        self.strategies = strategies
        self._specs: dict[str, BotSpec] = {}
        self._files: dict[str, BotFile] = {}
        self._variants: dict[str, Variant] = {}

    def __iter__(self) -> Iterator[str]:
        """Yields the name of every bot, broken ones too, except variants and bots named by path."""
        return chain(self._tables, self._installed.values())

    def __contains__(self, name: object) -> bool:
        return any(
            word in self._tables or word in self._installed.values() or word in self._files
            for word in (name, base_of(str(name)))
        )

    def knows(self, name: str) -> bool:
        """Tells whether there is a bot of this name, in any letter case."""
        return bool(self._plain_name(name) or self._plain_name(base_of(name)))

    def add_file(self, file: BotFile) -> str:
        """Registers a bot file, and returns its name, which is made unique if it is taken."""
        for name, other in self._files.items():
            if other.strategy == file.strategy:
                return name
        numbered = (f"{file.long_name}-{number}" for number in count(2))
        names = chain([file.name, file.long_name], numbered)
        name = next(candidate for candidate in names if not self.knows(candidate))
        self._files[name] = file
        self._spellings[fold(name)] = name
        # The path names the bot too, as in `--set my.py.depth=2`.
        self._spellings.setdefault(fold(file.path), name)
        return name

    def add_variant(self, variant: Variant) -> str:
        """Registers a variant of a known bot, and returns its name."""
        variant = variant._replace(base=self.canonical_name(variant.base))
        names = variant.names()
        return next(name for name in names if self._variants.setdefault(name, variant) == variant)

    def variant_of(self, name: str) -> Variant:
        """Returns what a bot is a variant of. Any other bot is its own base, with no values."""
        return self._variants.get(name, Variant(name, {}))

    def file_of(self, name: str) -> BotFile | None:
        """Returns the file of a bot that was named by its path."""
        return self._files.get(self.variant_of(name).base)

    def canonical_name(self, name: str) -> str:
        """Returns a bot's name in the letter case that the config uses, or raises BadInput."""
        if found := name if name in self._variants else self._plain_name(name):
            return found
        if (variant := Variant.parse(name)).values:
            return self.add_variant(variant)
        raise_any(self._problems.of("bots", name))
        if "=" in name:
            raise misspelt(name)
        raise unknown("Unknown bot {name!r}.", name, self)

    def get(self, name: str, *, wait: bool = True) -> BotSpec:
        """Returns the bot of this name, or raises a BadInput that lists all its problems.

        Unless `wait` is set, a plug-in that is not yet loaded raises StillLoading.
        """
        name = name if name in self._tables else self.canonical_name(name)
        if name not in self._specs:
            self._specs[name] = replace(self._read(name, wait), origin=self._origin(name))
        return self._specs[name]

    def problem(self, name: str, *, wait: bool = True) -> BadInput | None:
        """Returns the error that a bot is broken with, or None if none is known so far."""
        try:
            self._check_weights(self.get(name, wait=wait))
        except BadInput as error:
            return None if isinstance(error, StillLoading) else error
        return None

    def begin_loading(self, names: Iterable[str] | None = None) -> None:
        """Starts to inspect the plug-ins of these bots, or of all bots, in the background."""
        for name in self if names is None else names:
            self.problem(name, wait=False)

    def strategy_of(self, name: str) -> object:
        """Returns a bot's own or inherited `strategy` as it is written, or None if it has none."""
        with suppress(BadInput):
            return self._inherit([name]).get("strategy")
        return None

    @cached_property
    def _installed(self) -> dict[str, str]:
        """Maps the lower-case name of each bot from an installed package to its real name."""
        offered = {fold(name): name for name in self.strategies.installed}
        return {folded: name for folded, name in offered.items() if folded not in self._spellings}

    def _plain_name(self, name: str) -> str | None:
        """Returns the real spelling of a known bot that is no variant."""
        return self._spellings.get(fold(name)) or self._installed.get(fold(name))

    def _origin(self, name: str) -> str:
        if variant := self._variants.get(name):
            return str(variant._replace(base=self._origin(variant.base)))
        return self._files[name].path if name in self._files else name

    def _table(self, name: str) -> Table:
        if variant := self._variants.get(name):
            return {"extends": variant.base, **variant.values}
        if name in self._files:
            return self._files[name].table()
        if name in self._tables:
            return self._tables[name]
        return {"strategy": self.strategies.installed[name]}

    def _read(self, name: str, wait: bool) -> BotSpec:
        if variant := self._variants.get(name):
            base = self.get(variant.base, wait=wait)
            with located(name):
                varied = base.varied(variant.values)
                check_bot_name(name)
            return replace(varied, name=name)
        own, here = self._table(name), ("bots", name)
        if name in self._files:  # it is in no config file, so its errors name its own file
            check_bot_name(name)
            code = self.strategies.find(own, wait=wait, scope=self._files[name].scope)
            return BotSpec.of(name, code).configured(own)
        with self._problems.collecting(*here):
            check_bot_name(name)
        with self._problems.collecting(*here, key="extends"):
            whole = self._inherit([name])
        raise_any(
            problem for problem in self._problems.of(*here) if problem.keys[2:] == ("extends",)
        )
        try:
            bare = self._bare(name, whole, wait)
        except StillLoading:
            raise
        except BadInput as error:
            if "extends" not in own and name in self._tables:
                self._problems.note(error, here, ("strategy",))
                raise_any(self._problems.of(*here))
            raise BadInput("{place}: {problem}", place=name, problem=error.message) from error
        if "extends" in own:
            with self._problems.collecting(*here, key="extends"):
                bare.varied(self.variant_of(self.canonical_name(str(own["extends"]))).values)
        # Each key is read by itself, so that one problem does not hide the next.
        for table, key, part in _parts(own):
            with self._problems.collecting(*here, *table, key=key):
                bare.configured(part)
        raise_any(self._problems.of(*here))
        # Any remaining problem is inherited, and is recorded for the bot that it comes from.
        with located(name):
            return bare.configured(whole)

    def _check_weights(self, bot: BotSpec) -> None:
        """Raises BadInput if a bot's weights file fits none of the games that it is set for.

        A file has weights for one game, so a file that is set for several need fit only one.
        """
        files = {game: bot.values(game).get("weights") for game in GAMES}
        errors = {}
        for game in filter(files.get, GAMES):
            try:
                bot.checksum(game)
            except BadInput as error:
                errors[game] = error
        for file in dict.fromkeys(files[game] for game in errors):
            games = [game for game in GAMES if files[game] == file]
            if all(game in errors for game in games):
                if bot.name in self._variants:
                    raise errors[games[0]]
                table = ("games", games[0]) if "weights" in bot.by_game.get(games[0], {}) else ()
                self._problems.note(errors[games[0]], ("bots", bot.name, *table), ("weights",))
        raise_any(self._problems.of("bots", bot.name))

    def _bare(self, name: str, table: Table, wait: bool) -> BotSpec:
        """Describes the bot of a table's strategy, with all parameters at their defaults."""
        if "strategy" not in table:
            raise BadInput("A bot needs `strategy`, or `extends` to build on another bot.")
        return BotSpec.of(name, self.strategies.find(table, wait=wait))

    def _inherit(self, lineage: list[str]) -> Table:
        """Returns the table of the last bot in `lineage`, merged over those that it extends."""
        table = self._table(lineage[-1])
        if "extends" not in table:
            return table
        parent = self.canonical_name(str(table["extends"]))
        if "strategy" in table:
            raise BadInput("A bot has either `strategy` or `extends`, not both.")
        if parent in lineage:
            raise BadInput(
                "These bots extend each other: {names}.", names=" → ".join([*lineage, parent])
            )
        if len(lineage) > MAX_NESTING:
            raise BadInput("At most {most} bots may extend one another.", most=MAX_NESTING)
        return merge_bot(self._inherit([*lineage, parent]), table)


def check_bot_name(name: str) -> None:
    if not name or name != name.strip() or "," in name or not name.isprintable():
        raise BadInput("A bot's name is one line, with no comma and no space at its ends.")


def _parts(bot: Table) -> Iterator[tuple[Keys, str, Table]]:
    """Splits a bot's table into its single values, so that each can be checked by itself.

    Each comes as the keys above it, its own key, and a bot's table that has only this value.
    """
    for key, value in bot.items():
        if key == "games" and isinstance(value, dict):
            for game, values in value.items():
                if game in GAMES and isinstance(values, dict):
                    for parameter, given in values.items():
                        yield (key, game), parameter, {key: {game: {parameter: given}}}
                else:
                    yield (key,), game, {key: {game: values}}
        elif key not in ("strategy", "extends"):
            yield (), key, {key: value}
