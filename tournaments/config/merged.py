"""The whole config: its layers merged, and its bots, rules and tournaments checked."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from operator import getitem
from pathlib import Path
from typing import Self

from cardhall.ai.bots import WITH_WEIGHTS
from cardhall.ai.workers.spec import BotSpec
from cardhall.ai.workers.variant import Variant
from cardhall.engine.core.errors import BadInput, located
from cardhall.engine.core.messages import Message
from cardhall.engine.core.options import Rules
from cardhall.engine.core.values import as_whole, spell
from cardhall.engine.games import GAMES, find_game
from cardhall.tournaments.config.anchoring import absolute_weights
from cardhall.tournaments.config.bot_files import absolute_bot_path
from cardhall.tournaments.config.bots import Bots
from cardhall.tournaments.config.layers import ConfigSections, Table, fold, read_layers, walk
from cardhall.tournaments.config.merging import merge_layers
from cardhall.tournaments.config.problems import Problem, Problems, all_in_one, raise_any
from cardhall.tournaments.config.strategies import Strategies
from cardhall.tournaments.config.tournament import TournamentConfig
from cardhall.tournaments.storage.paths import SHIPPED, config_layers, saved_file
from cardhall.tournaments.storage.values import Keys


class Config:
    """The settings from all config files, merged.

    Creating it raises BadInput only for a file that cannot be read at all. Any other problem is
    raised when the table that has it is used.
    """

    def __init__(
        self, extra: Path | None = None, *, shipped_only: bool = False, trusts_all: bool = False
    ) -> None:
        """Reads the files. With `trusts_all`, every bot counts as if it had `trusted = true`."""
        self.extra, self.trusts_all = extra, trusts_all
        self.warnings: list[Message] = []
        """Messages about what was skipped in saved.toml, whose errors must never lock a user out.
        """
        self.layers, unreadable = read_layers([SHIPPED] if shipped_only else config_layers(extra))
        if saved := unreadable.pop(saved_file(), None):
            self.warn_skipped(saved.message)
        # Stop here, or all that such a file defines would be reported as unknown.
        if unreadable:
            errors = [error.message for error in unreadable.values()]
            raise all_in_one([*errors, *(problem.line for problem in Problems(self.layers))])
        self._strategies = Strategies(trusts_all=trusts_all)
        self._merge()

    def _merge(self) -> None:
        self.problems = Problems(self.layers)
        self.merged = merge_layers(self.layers)
        self._sections = ConfigSections.read(self.merged)
        self.move_seconds = self._sections.move_seconds

        for game, options in self._sections.rules.items():
            self._check_rules(game, options, "rules", game)
        self.bots = Bots(self._sections.bots, self.problems, self._strategies)
        self._make_weights_absolute()
        self.tournaments: dict[str, TournamentConfig] = {}
        """The config's tournaments by name, without those that have a problem."""
        for name, table in self._sections.tournaments.items():
            self._read_tournament(name, table)

    @classmethod
    def load(cls, extra: Path | None = None, *, trusts_all: bool = False) -> Self:
        """Reads the config, and raises BadInput for any general problem in it.

        A problem is general unless it belongs to a single bot, tournament, game or setting.
        """
        config = cls(extra, trusts_all=trusts_all)
        config.refuse(problem for problem in config.problems if _is_general(problem.keys))
        config.drop_saved(problem for problem in config.problems if problem.keys[0] == "rules")
        return config

    def refuse(self, problems: Iterable[Problem]) -> None:
        """Raises these problems as one BadInput, but only warns of those in saved.toml."""
        problems = list(problems)
        raise_any(problem for problem in problems if problem.file != saved_file())
        self.drop_saved(problems)

    def drop_saved(self, problems: Iterable[Problem]) -> None:
        """Ignores the values in saved.toml that have these problems, and warns of each."""
        if saved := [problem for problem in problems if problem.file == saved_file()]:
            layer = next(layer for layer in self.layers if layer.path == saved_file())
            for problem in saved:
                self.warn_skipped(problem.line)
                layer.drop(problem.keys)
            self._merge()

    def usual_bot(self, setting: str, game: str | None = None, *, wait: bool = True) -> str | None:
        """Returns the bot that a `[display]` setting names, such as `opponent` or `coach`.

        If saved.toml names a bot that cannot play, that value is ignored with a warning.
        """
        if self.sources("display", setting)[-1:] == [saved_file()]:
            with self.problems.collecting("display", key=setting):
                name = str(self._sections.display[setting])
                if problem := self.bots.problem(name, wait=wait):
                    raise problem
                if game:
                    self.resolve_bots(game, [name], {})
            self.drop_saved(self.problems.of("display", setting))
        given = self._sections.display.get(setting)
        return None if given is None else str(given)

    def warn_skipped(self, problem: Message) -> None:
        self.warnings.append(Message("This is passed over: {problem}", problem=problem))

    def rules(self, game: str, overrides: Mapping[str, object] | None = None) -> Rules:
        entry = find_game(game)
        raise_any(self.problems.of("rules", entry.name))
        given = {fold(key): value for key, value in (overrides or {}).items()}
        return entry.rules.read({**self._sections.rules.get(entry.name, {}), **given})

    def bot(self, name: str) -> BotSpec:
        return self.bots.get(name)

    def tournament(self, name: str) -> tuple[str, TournamentConfig] | None:
        """Looks up a tournament in any letter case, and returns its real name and its settings.

        Returns None if there is none, and raises BadInput if it has a problem.
        """
        raise_any(self.problems.of("tournaments", name))
        for real_name, settings in self.tournaments.items():
            if fold(real_name) == fold(name):
                return real_name, settings
        return None

    def resolve_bots(
        self, game: str, names: Sequence[str], tuning: Mapping[str, Mapping[str, object]]
    ) -> list[BotSpec]:
        """Returns the named bots for a game, with the parameter values in `tuning` set by bot."""
        self.bots.begin_loading(names)
        bots = list(map(self.bot, names))
        for name, values in tuning.items():
            if (bot_name := self.bots.canonical_name(name)) not in (bot.name for bot in bots):
                raise BadInput("Values are set for {name!r}, which is not playing.", name=name)
            with located(name):
                bots = [bot.tuned(game, values) if bot.name == bot_name else bot for bot in bots]
        for bot in bots:
            with located(bot.name):
                # A variant's parameter that only another game has would have no effect.
                bot.tuned(game, self.bots.variant_of(bot.name).values)
                bot.checksum(game)  # a bad file is refused now, and not forfeited later
        return bots

    def sources(self, *keys: str) -> list[Path]:
        """Lists the files that set the value at `keys`. The last one wins."""
        return [layer.path for layer in self.layers if layer.has(keys)]

    def overriding_file(self, *keys: str) -> Path | None:
        """Returns the user's file that overrides saved.toml at `keys`, or None if there is none."""
        above = [path for path in self.sources(*keys) if path not in (SHIPPED, saved_file())]
        return above[-1] if above else None

    def _make_weights_absolute(self) -> None:
        for setting in ("opponent", "coach"):
            if isinstance(word := self._sections.display.get(setting), str):
                self._sections.display[setting] = self._anchored(word, "display", setting)
        for name, bot in self._sections.bots.items():
            if isinstance(word := bot.get("extends"), str):
                bot["extends"] = self._anchored(word, "bots", name, "extends")
            for keys, file in list(walk(bot)):
                is_weights = keys[-1] == "weights" and isinstance(file, str)
                if is_weights and spell(self.bots.strategy_of(name)) in WITH_WEIGHTS:
                    folder = self.sources("bots", name, *keys)[-1].parent
                    reduce(getitem, keys[:-1], bot)["weights"] = absolute_weights(file, folder)

    def _anchored(self, word: str, *keys: str) -> str:
        """Makes the weights of a variant absolute, from the folder of the config at `keys`."""
        with suppress(BadInput):  # the word is refused where it is used
            base, values = Variant.parse(word)
            if "weights" in values and self.bots.knows(base):
                strategy = self.bots.strategy_of(self.bots.canonical_name(base))
                if spell(strategy) in WITH_WEIGHTS:
                    file = absolute_weights(values["weights"], self.sources(*keys)[-1].parent)
                    return str(Variant(base, {**values, "weights": file}))
        return word

    def _check_rules(self, game: str, options: Table, *table: str) -> None:
        with self.problems.collecting(*table):
            rules = find_game(game).rules
            for key, value in options.items():
                with self.problems.collecting(*table, key=key):
                    rules.read({key: value})

    def _path_of_bot(self, word: str, folder: Path) -> str | None:
        """Makes a word that names bots by a path absolute. Returns None for any other word."""
        if self.bots.knows(word):
            return None
        base, values = Variant.parse(word)
        path = absolute_bot_path(base, folder)
        return path and str(Variant(path, values))

    def _read_tournament(self, name: str, table: Table) -> None:
        here = "tournaments", name
        with self.problems.collecting(*here):
            if fold(name) in GAMES:
                raise BadInput("A tournament may not bear a game's name.")
        for inner, problem in TournamentConfig.problems(table):
            self.problems.note(problem, here, inner[:1])
        bots = []
        for bot in table["bots"] if isinstance(table.get("bots"), list) else ():
            with self.problems.collecting(*here, key="bots"):
                word = self._anchored(str(bot), *here, "bots")
                path = self._path_of_bot(word, self.sources(*here, "bots")[-1].parent)
                bots.append(path or self.bots.canonical_name(word))
                # Store absolute paths, so that the merged config loads from anywhere.
                table["bots"] = [
                    (path or word) if entry == bot else entry for entry in table["bots"]
                ]
        with self.problems.collecting(*here, key="game"):
            game = find_game(str(table["game"])) if "game" in table else None
            if game and isinstance(table.get("rules"), dict):
                self._check_rules(game.name, table["rules"], *here, "rules")
            with self.problems.collecting(*here, key="seats"):
                if game and (seats := as_whole(table.get("seats"))) is not None:
                    game.check_seats(seats)
        if not self.problems.of(*here):
            self.tournaments[name] = replace(TournamentConfig.read(table), bots=bots)


def _is_general(keys: Keys) -> bool:
    if len(keys) < 2:
        return True
    return keys[0] == "rules" and keys[1] not in GAMES  # a misspelt game must not go unnoticed
