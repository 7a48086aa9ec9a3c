"""The `[bots.NAME]` tables, and the bots that installed packages offer."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from cardhall.ai.hosting.spec import BotSpec
from cardhall.ai.hosting.strategies import installed_strategies
from cardhall.engine import BadInput
from cardhall.engine.core.errors import unknown
from cardhall.engine.games import GAMES
from cardhall.tournaments.config.layers import Table, fold
from cardhall.tournaments.config.merging import merge_bot
from cardhall.tournaments.config.problems import Problems
from cardhall.tournaments.config.toml_text import MAX_NESTING
from cardhall.tournaments.storage.values import Keys


class BotTables:
    def __init__(self, tables: Mapping[str, Table], problems: Problems) -> None:
        self._problems = problems
        self.specs: dict[str, BotSpec] = {}
        self.warnings: list[str] = []
        """About installed plug-ins that do not load. Only using one is an error."""
        self._tables = {**tables, **self._installed_bots(tables)}
        self._names = {fold(name): name for name in self._tables}
        for name in self._tables:
            self._read_bot(name)

    def bot_name(self, name: str) -> str:
        """As the config spells it."""
        if fold(name) not in self._names:
            raise unknown("Unknown bot {name!r}.", name, self._tables)
        return self._names[fold(name)]

    def _installed_bots(self, tables: Mapping[str, Table]) -> dict[str, Table]:
        taken, found = set(map(fold, tables)), {}
        for name, strategy in installed_strategies().items():
            try:
                if fold(name) not in taken:
                    BotSpec.read(name, {"strategy": strategy})
                    found[name] = {"strategy": strategy}
            except BadInput as error:
                self.warnings.append(f"The installed bot {name!r} is left out: {error}")
        return found

    def _read_bot(self, name: str) -> None:
        own = self._tables[name]
        with self._problems.noting("bots", name):
            check_bot_name(name)
        bare = None
        with self._problems.noting("bots", name, key="extends" if "extends" in own else "strategy"):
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
            with self._problems.noting("bots", name, *table, key=key):
                BotSpec.read(name, bare | part)
        with suppress(BadInput):
            self.specs[name] = BotSpec.read(name, whole)

    def _inherit(self, lineage: list[str]) -> Table:
        table = self._tables[lineage[-1]]
        if "extends" not in table:
            return table
        parent = self.bot_name(str(table["extends"]))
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
