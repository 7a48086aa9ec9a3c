"""What is being played, with nothing left open: the content of tournament.json."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import PurePath
from typing import Any, ClassVar, Self

from cardhall.ai.games import TACTICS
from cardhall.ai.hosting.spec import BotSpec
from cardhall.ai.protocol.parameters import Value
from cardhall.engine.core.errors import BadInput
from cardhall.engine.core.fields import Fields
from cardhall.engine.core.messages import N_, Message
from cardhall.engine.core.options import Rules
from cardhall.engine.games import find_game
from cardhall.tournaments.config.tournament import DEALS, KINDS, MARGIN, TournamentConfig
from cardhall.tournaments.scheduling.pairings import count_tables, snake
from cardhall.tournaments.storage import values
from cardhall.tournaments.storage.sections import Section, key

FORMAT = 1
MANY_TABLES = 500
MAX_TABLES = 1_000_000
FEWEST_DEALS = 10
"""By default. With fewer, the luck of the deal decides too much."""
_HELPERS = "helpers_sha256"
_SPRT_MARGIN = 0.05
_SPRT_DEALS = 5000
_ONLY_FOR = {"groups": "knockout", "advance": "knockout", "tie_deals": "knockout", "sprt": "duel"}


class HugeSchedule(BadInput):
    """So many tables that a person must choose between all of them and a sample."""

    def __init__(self, tables: int, games: int, sample: int) -> None:
        super().__init__(
            N_(
                "For every group of bots to meet takes {tables:,} tables and {games:,} games. "
                "Set tables to {sample} for a balanced sample, or to all."
            ),
            tables=tables,
            games=games,
            sample=sample,
        )
        self.sample = sample


@dataclass(frozen=True, kw_only=True)
class Entrant(Section):
    """A bot as data. Reading one never imports its code."""

    name: str = key(values.text)
    strategy: str = key(values.text)
    parameters: dict[str, Value] = key(values.table_of(values.scalar))
    source_sha256: str | None = key(values.text, None)
    """Of a plug-in's own file, and of the weights."""
    helpers_sha256: str | None = key(values.text, None)
    """Of the files beside a plug-in that it imports. Older folders do not have it."""

    @classmethod
    def of(cls, bot: BotSpec, game: str) -> Self:
        return cls(
            name=bot.name,
            strategy=PurePath(bot.strategy).name,  # a plug-in may move; its source may not change
            parameters=bot.values(game),
            source_sha256=bot.checksum(game),
            helpers_sha256=bot.helpers_checksum(),
        )


@dataclass(frozen=True, kw_only=True)
class Plan(Section):
    rotates: ClassVar[bool] = True
    """Whether a table plays each deal from every seat, or only once."""

    format: int = key(values.whole, FORMAT)
    name: str = key(values.text)
    kind: str = key(values.one_of(*KINDS, "gauntlet"))
    """A gauntlet is the tuner's: a duel of each entrant against the last."""
    game: str = key(values.text)
    rules: dict[str, Any] = key(values.table)
    seats: int = key(values.whole)
    deals: int = key(DEALS)
    seed: int = key(values.whole)
    entrants: list[Entrant] = key(values.list_of(Entrant.reader))
    tables: int | None = key(values.count, None)
    groups: int = key(values.count, 1)
    advance: int | None = key(values.count, None)
    tie_deals: int | None = key(DEALS, None)
    sprt_margin: float | None = key(MARGIN, None)

    @classmethod
    def from_json(cls, data: object) -> Self:
        Fields(data, N_("The tournament")).check_format(FORMAT)
        plan = cls.read(data)
        plan.check()
        rules = dict(find_game(plan.game).rules.read(plan.rules))
        return replace(plan, rules=rules)

    @property
    def names(self) -> list[str]:
        return [entrant.name for entrant in self.entrants]

    @property
    def labels(self) -> list[str]:
        """The names, told apart where a bot duels itself."""
        names = self.names
        return [
            f"{name} (2)" if name in names[:index] else name for index, name in enumerate(names)
        ]

    def with_bots(self, bots: Sequence[BotSpec]) -> "Plan":
        return replace(self, entrants=[Entrant.of(bot, self.game) for bot in bots])

    def deal_key(self, deal: int, game_id: str) -> str:
        """Games with the same key get the same cards. Among bots, all tables share each deal."""
        return str(deal)

    def grouped(self) -> list[list[int]]:
        return snake(range(len(self.entrants)), self.groups)

    @property
    def opening_tables(self) -> int:
        """How many there are before any bracket. It is quick even where laying them out is not."""
        if self.kind in ("duel", "gauntlet"):
            return len(self.entrants) - 1
        groups = self.grouped()
        full = [count_tables(len(group), self.seats) for group in groups]
        return sum(
            every if len(group) < self.seats else min(every, self.tables or every)
            for group, every in zip(groups, full, strict=True)
        )

    def check(self) -> None:
        find_game(self.game).check_seats(self.seats)
        bots = len(self.entrants)
        if self.kind == "duel" and bots != 2:
            raise BadInput("A duel needs exactly two bots, not {bots}.", bots=bots)
        if bots < 2:
            raise BadInput("A tournament needs at least two bots, not {bots}.", bots=bots)
        twice = [name for name in self.names if self.names.count(name) > 1]
        if twice and self.kind != "duel":
            raise BadInput("The bot {name!r} is entered twice.", name=twice[0])
        if self.groups > bots // 2:
            raise BadInput(
                "{bots} bots make at most {most} groups, not {groups}.",
                bots=bots,
                most=bots // 2,
                groups=self.groups,
            )
        largest = math.ceil(bots / self.groups)
        if self.kind == "knockout":
            fewest = 2 if self.groups == 1 else 1
            if not (self.advance and fewest <= self.advance <= largest):
                raise BadInput(
                    "advance must be from {fewest} to {largest}, not {advance}.",
                    fewest=fewest,
                    largest=largest,
                    advance=self.advance,
                )
        # With fewer tables than this, some bots are not even linked through their opponents.
        linked = math.ceil((largest - 1) / (self.seats - 1))
        if self.tables and self.tables < linked:
            raise BadInput(
                "Comparing these bots takes {linked} tables, not {tables}.",
                linked=linked,
                tables=self.tables,
            )

    def differences(self, stored: "Plan") -> list[Message]:
        """Why this cannot go on from `stored`. More deals, or another name, is no reason."""
        if self.names != stored.names:
            here, there = (", ".join(plan.names) for plan in (self, stored))
            return [Message("the bots are {there} there, not {here}", there=there, here=here)]
        ignored = {"format", "name", *(["deals"] if self.deals >= stored.deals else [])}
        ours, theirs = (_flatten(plan, ignored) for plan in (self, stored))
        changed = [name for name in theirs | ours if ours.get(name) != theirs.get(name)]
        changed = [name for name in changed if name in theirs or not name.endswith(_HELPERS)]
        return [_difference(name, ours.get(name), theirs.get(name)) for name in changed]


def make_plan(name: str, settings: TournamentConfig, bots: Sequence[BotSpec], rules: Rules) -> Plan:
    """Fills in what `settings` leaves open."""
    _refuse_idle_settings(settings)
    game = find_game(settings.game)
    seats = game.usual_seats if settings.seats is None else settings.seats
    knockout = settings.kind == "knockout"
    groups = settings.groups or (max(1, len(bots) // max(4, seats + 1)) if knockout else 1)
    largest = math.ceil(len(bots) / groups)
    plan = Plan(
        name=name,
        kind=settings.kind,
        game=game.name,
        rules=dict(rules),
        seats=seats,
        deals=1,
        seed=settings.seed,
        entrants=[Entrant.of(bot, game.name) for bot in bots],
        tables=None if settings.tables == "all" else settings.tables,
        groups=groups,
        advance=(settings.advance or max(2, (largest + 1) // 2)) if knockout else None,
        tie_deals=settings.tie_deals,
        sprt_margin=(settings.sprt_margin or _SPRT_MARGIN) if settings.sprt else None,
    )
    plan.check()

    tables = plan.opening_tables
    a_minute = max(FEWEST_DEALS, round(TACTICS[game.name].games_a_minute / (tables * seats)))
    deals = settings.deals or (_SPRT_DEALS if settings.sprt else a_minute)
    if settings.tables is None and tables > MANY_TABLES:
        raise HugeSchedule(tables, tables * seats * deals, sample=3 * largest)
    if tables > MAX_TABLES:
        raise BadInput(
            "That takes {tables:,} tables, and the limit is {most:,}.",
            tables=tables,
            most=MAX_TABLES,
        )
    return replace(plan, deals=deals)


def _refuse_idle_settings(settings: TournamentConfig) -> None:
    actual = settings.kind
    for name, kind in _ONLY_FOR.items():
        if getattr(settings, name) and actual != kind:
            raise BadInput(
                "{key} is for a {kind}, and this is a {actual}.", key=name, kind=kind, actual=actual
            )
    if settings.tables and settings.kind == "duel":
        raise BadInput("A duel has one table, so tables does not apply.")
    if settings.sprt_margin and not settings.sprt:
        raise BadInput("sprt_margin has no effect without sprt.")


def _difference(name: str, here: object, there: object) -> Message:
    bot, _, last = name.rpartition(".")
    if last in ("source_sha256", _HELPERS):
        return Message("the source or weights of {bot} changed", bot=bot)
    return Message("{key} is {there!r} there, not {here!r}", key=name, there=there, here=here)


def _flatten(plan: Plan, ignored: set[str]) -> dict[str, object]:
    flat = {k: v for k, v in vars(plan).items() if k not in {*ignored, "rules", "entrants"}}
    flat |= {f"rules.{name}": value for name, value in plan.rules.items()}
    for entrant in plan.entrants:
        details = {**entrant.parameters, "strategy": entrant.strategy}
        if entrant.strategy == "master":
            details.pop("weights", None)  # the file may move, and the checksum covers its content
        for name in ("source_sha256", _HELPERS):
            if checksum := getattr(entrant, name):
                details[name] = checksum
        flat |= {f"{entrant.name}.{name}": value for name, value in details.items()}
    return flat
