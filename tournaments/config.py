"""The config: its layers merged, and the sections that each package declares."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Self, TypeVar

from cardhall.ai.spec import BotSpec
from cardhall.ai.strategies import installed_strategies
from cardhall.engine.errors import BadInput, located, unknown
from cardhall.engine.games import GAMES, find_game
from cardhall.engine.options import Rules
from cardhall.tournaments.layers import Layer, Outline, Table, fold, merge, merge_bot
from cardhall.tournaments.paths import SHIPPED, config_layers, saved_file
from cardhall.tournaments.sections import Section
from cardhall.tournaments.settings import Settings
from cardhall.tournaments.toml_text import MAX_NESTING, Keys

SectionT = TypeVar("SectionT", bound=Section)
_MOST_PROBLEMS = 100


class Config:
    """Every layer, merged and checked. Raises one BadInput that lists all problems."""

    def __init__(
        self, extra: Path | None = None, also: Callable[[Self], object] = lambda _: None
    ) -> None:
        """`also` checks the sections of the packages above this one."""
        self.extra = extra
        self._problems: dict[str, None] = {}
        self._layers = self._read_layers()
        self.merged: Table = {}
        for layer in self._layers:
            self._lay_over(layer.table)
        self._outline = Outline.read(self.merged)
        self.move_seconds = self._outline.move_seconds
        self.warnings: list[str] = []
        """About installed plug-ins that do not load. Only using one is an error."""
        self.bots: dict[str, BotSpec] = {}
        self.tournaments: dict[str, Settings] = {}
        installed = self._installed_bots()
        self._tables = {**self._outline.bots, **installed}
        self._names = {fold(name): name for name in self._tables}

        for game, options in self._outline.rules.items():
            self._check_rules(game, options, "rules", game)
        for name in self._tables:
            self._read_bot(name)
        for name, table in self._outline.tournaments.items():
            self._read_tournament(name, table)
        also(self)
        self._raise_problems()

    @property
    def paths(self) -> list[Path]:
        return [layer.path for layer in self._layers]

    def rules(self, game: str, overrides: Mapping[str, object] | None = None) -> Rules:
        entry = find_game(game)
        given = {fold(key): value for key, value in (overrides or {}).items()}
        return entry.rules.read({**self._outline.rules.get(entry.name, {}), **given})

    def bot_name(self, name: str) -> str:
        """As the config spells it."""
        if fold(name) not in self._names:
            raise unknown("bot", name, self._tables)
        return self._names[fold(name)]

    def bot(self, name: str) -> BotSpec:
        return self.bots[self.bot_name(name)]

    def has_bot(self, name: str) -> bool:
        return fold(name) in self._names

    def line_up(
        self, game: str, names: Sequence[str], tuning: Mapping[str, Mapping[str, object]]
    ) -> list[BotSpec]:
        """The named bots, each with its values from `tuning`."""
        bots = list(map(self.bot, names))
        for name, values in tuning.items():
            if self.bot_name(name) not in (bot.name for bot in bots):
                raise BadInput(f"Values are set for {name!r}, which is not playing.")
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
            self._note(problem, keys, inner[:1])
        return None if problems else model.read(table)

    @contextmanager
    def noting(self, *table: str, key: str | None = None) -> Iterator[None]:
        """Notes a BadInput against a table or one of its keys, and goes on."""
        try:
            yield
        except BadInput as error:
            self._note(error, table, () if key is None else (key,))

    def _note(self, error: BadInput, table: Keys, key: Keys) -> None:
        wrote = [layer for layer in self._layers if layer.has(table + key)]
        wrote = wrote or [layer for layer in self._layers if layer.has(table)] or self._layers
        self._problems[f"{wrote[-1].place(table + key)}: [{'.'.join(table)}]: {error}"] = None
        if len(self._problems) >= _MOST_PROBLEMS:
            self._raise_problems()

    def _raise_problems(self) -> None:
        problems = list(self._problems)[:_MOST_PROBLEMS]
        if len(problems) > 1:
            count = f"{'at least ' * (len(problems) == _MOST_PROBLEMS)}{len(problems)}"
            problems.insert(0, f"The config has {count} problems:")
        if problems:
            raise BadInput("\n".join(problems))

    def _read_layers(self) -> list[Layer]:
        layers, paths = [], config_layers(self.extra)
        for path in paths:
            try:
                layers.append(Layer(path))
            except BadInput as error:
                self._problems[str(error)] = None
        for layer in layers:
            self._problems |= {f"{layer.place(keys)}: {why}": None for keys, why in layer.problems}
        if len(layers) < len(paths):  # all that the file defines would be reported as unknown
            self._raise_problems()
        return layers

    def _lay_over(self, layer: Table) -> None:
        bots: Table = self.merged.get("bots", {})
        spelling = {fold(name): name for name in bots}
        for given, bot in layer.get("bots", {}).items():
            name, anew = spelling.get(fold(given), given), "strategy" in bot or "extends" in bot
            bots[name] = merge_bot({} if anew else bots.get(name, {}), bot)
        self.merged = merge(self.merged, {**layer, "bots": {}}) | {"bots": bots}

    def _installed_bots(self) -> dict[str, Table]:
        taken, found = set(map(fold, self._outline.bots)), {}
        for name, strategy in installed_strategies().items():
            try:
                if fold(name) not in taken:
                    BotSpec.read(name, {"strategy": strategy})
                    found[name] = {"strategy": strategy}
            except BadInput as error:
                self.warnings.append(f"The installed bot {name!r} is left out: {error}")
        return found

    def _check_rules(self, game: str, options: Table, *table: str) -> None:
        with self.noting(*table):
            rules = find_game(game).rules
            for key, value in options.items():
                with self.noting(*table, key=key):
                    rules.read({key: value})

    def _read_bot(self, name: str) -> None:
        own = self._tables[name]
        with self.noting("bots", name):
            check_bot_name(name)
        bare = None
        with self.noting("bots", name, key="extends" if "extends" in own else "strategy"):
            whole = self._inherit([name])
            bare = {key: whole[key] for key in whole.keys() & {"strategy"}}
            try:
                BotSpec.read(name, bare)
            except BadInput:
                bare = None
                if "extends" not in own:  # else it is noted against the bot that it extends
                    raise
        if bare is None:
            return
        # Each key is read by itself, so that one problem does not hide the next.
        for table, key, part in _parts(own):
            with self.noting("bots", name, *table, key=key):
                BotSpec.read(name, bare | part)
        with suppress(BadInput):
            self.bots[name] = BotSpec.read(name, whole)

    def _inherit(self, lineage: list[str]) -> Table:
        table = self._tables[lineage[-1]]
        if "extends" not in table:
            return table
        parent = self.bot_name(str(table["extends"]))
        if "strategy" in table:
            raise BadInput("A bot has either `strategy` or `extends`, not both.")
        if parent in lineage:
            raise BadInput(f"These bots extend each other: {' → '.join([*lineage, parent])}.")
        if len(lineage) > MAX_NESTING:
            raise BadInput(f"At most {MAX_NESTING} bots may extend one another.")
        return merge_bot(self._inherit([*lineage, parent]), table)

    def _read_tournament(self, name: str, table: Table) -> None:
        here = "tournaments", name
        with self.noting(*here):
            if fold(name) in GAMES:
                raise BadInput("A tournament may not bear a game's name.")
        before = len(self._problems)
        settings, bots = self.section(Settings, *here), []
        for bot in table["bots"] if isinstance(table.get("bots"), list) else ():
            with self.noting(*here, key="bots"):
                bots.append(self.bot_name(str(bot)))
        with self.noting(*here, key="game"):
            game = find_game(str(table["game"])) if "game" in table else None
            if game and isinstance(table.get("rules"), dict):
                self._check_rules(game.name, table["rules"], *here, "rules")
            with self.noting(*here, key="seats"):
                if game and str(table.get("seats")).isdecimal():
                    game.check_seats(int(table["seats"]))
        if settings and len(self._problems) == before:
            self.tournaments[name] = settings.model_copy(update={"bots": bots})


def check_bot_name(name: str) -> None:
    if not name or name != name.strip() or "," in name or not name.isprintable():
        raise BadInput("A bot's name is one line, with no comma and no space at its ends.")


def _parts(bot: Table) -> Iterator[tuple[Keys, str, Table]]:
    """Each value that a bot's table sets: where it stands, and a table with it alone."""
    for key, value in bot.items():
        if key == "games" and isinstance(value, dict):
            for game, values in value.items():
                if game in GAMES and isinstance(values, dict):
                    for each, given in values.items():
                        yield (key, game), each, {key: {game: {each: given}}}
                else:
                    yield (key,), game, {key: {game: values}}
        elif key not in ("strategy", "extends"):
            yield (), key, {key: value}
