"""The plan of a tournament, in which every setting is decided. It is stored as tournament.json."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar, Self

from cardhall.ai.games import TACTICS
from cardhall.ai.workers.spec import BotSpec
from cardhall.engine.core.errors import BadInput
from cardhall.engine.core.fields import Fields
from cardhall.engine.core.messages import N_, Message
from cardhall.engine.core.options import Rules
from cardhall.engine.games import find_game
from cardhall.tournaments.config.tournament import (
    DEALS,
    KINDS,
    MARGIN,
    SECONDS,
    USUAL_MOVE_SECONDS,
    USUAL_SEED,
    TournamentConfig,
    usual_game_seconds,
)
from cardhall.tournaments.scheduling.entrant import Entrant, differing
from cardhall.tournaments.scheduling.pairings import count_tables, snake
from cardhall.tournaments.storage import values
from cardhall.tournaments.storage.sections import Section, key

FORMAT = 3
"""The version of tournament.json. Format 2 added the register and self-play, and format 3 added
the time limits, `secret_seed`, and each entrant's `data_sha256`, `revision` and `trusted`."""
MANY_TABLES = 500
MAX_TABLES = 1_000_000
FEWEST_DEALS = 10
"""The fewest deals that a tournament plays by default. With fewer, luck decides too much."""
_FIXED_KEYS = ("kind", "game", "seats", "tie_deals", "sprt_margin")
"""The settings that not even an update may change."""
_TIME_LIMITS = ("move_seconds", "game_seconds")
_SIZE_KEYS = ("tables", "groups", "advance")
"""The settings that depend on the number of entrants, so that an update may change them."""
_SPRT_MARGIN = 0.05
_SPRT_DEALS = 5000
_ONLY_FOR = {"groups": "knockout", "advance": "knockout", "tie_deals": "knockout", "sprt": "duel"}


class HugeSchedule(BadInput):
    """The error for so many tables that the user must choose between all of them and a sample."""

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
class Plan(Section):
    """The complete settings and the entrants of a tournament, from which its schedule follows."""

    newest_format: ClassVar[int] = FORMAT

    format: int = key(values.whole, 1)
    name: str = key(values.text)
    kind: str = key(values.one_of(*KINDS, "gauntlet", "self-play"))
    """The format of the tournament. In a gauntlet each entrant duels the last one, and in self-play
    one entrant fills all seats."""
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
    move_seconds: float | None = key(SECONDS, None)
    """A bot's time limit for one action. It is None in a file of format 1 or 2, which lacks it."""
    game_seconds: float | None = key(SECONDS, None)
    """A bot's time bank for a whole game. It is None in an older file, and in a cup."""
    secret_seed: bool = key(values.switch, False)
    """Whether the seed was drawn at random. It is then never shown, and only the folder's owner
    can read the folder's files."""
    register: list[Entrant] = key(values.list_of(Entrant.reader), factory=list)
    """Every version of every bot that has ever entered, in the order of their numbers in the log.
    It is empty until an update changes the entrants."""
    skipped: list[str] = key(values.list_of(values.text), factory=list)
    """The names of the bots that were left out because they could not be loaded."""

    @classmethod
    def from_json(cls, data: object) -> Self:
        Fields(data, N_("The tournament")).check_format(cls.newest_format)
        plan = cls.read(data)
        plan.check()
        game = find_game(plan.game)
        return replace(plan, game=game.name, rules=dict(game.rules.read(plan.rules)))

    @property
    def rotates(self) -> bool:
        """Tells whether a table plays each deal from every seat, and not just once."""
        return self.kind != "self-play"

    @property
    def is_league(self) -> bool:
        """Tells whether an update can add and remove entrants in this kind of tournament."""
        return self.kind in ("round-robin", "knockout")

    @property
    def everyone(self) -> list[Entrant]:
        """Returns all current and former entrants, indexed by their numbers in the log."""
        return self.register or self.entrants

    @cached_property
    def numbers(self) -> list[int]:
        """Returns the number that the log uses for each current entrant."""
        numbers: list[int] = []
        for entrant in self.entrants:
            for number, registered in enumerate(self.everyone):
                if registered == entrant and number not in numbers:
                    numbers.append(number)
                    break
        return numbers

    @property
    def withdrawn(self) -> list[str]:
        return [
            *dict.fromkeys(
                entrant.name for entrant in self.register if entrant.name not in self.names
            )
        ]

    @property
    def names(self) -> list[str]:
        return [entrant.name for entrant in self.entrants]

    @property
    def labels(self) -> list[str]:
        """Returns the entrants' names for display, with "(2)" added where a bot duels itself."""
        names = self.names
        return [
            f"{name} (2)" if name in names[:index] else name for index, name in enumerate(names)
        ]

    def migrated(self, move_seconds: float) -> Self:
        """Returns a stored plan in today's format, with this time limit if it has none."""
        limit = self.move_seconds or move_seconds
        bank = self.game_seconds or usual_game_seconds(limit)
        return replace(self, format=self.newest_format, move_seconds=limit, game_seconds=bank)

    def with_bots(self, bots: Sequence[BotSpec]) -> "Plan":
        return replace(self, entrants=[Entrant.of(bot, self.game) for bot in bots])

    def deal_key(self, deal: int, game_id: str) -> str:
        """Returns the text that seeds a game's cards. By default all tables share each deal."""
        return str(deal)

    def grouped(self) -> list[list[int]]:
        """Divides the entrants into groups, and returns the entrants' numbers for each."""
        return snake(range(len(self.entrants)), self.groups)

    @property
    def opening_tables(self) -> int:
        """Counts the tables that are played before any bracket, without scheduling them."""
        if self.kind in ("duel", "gauntlet"):
            return len(self.entrants) - 1
        groups = self.grouped()
        full = [count_tables(len(group), self.seats) for group in groups]
        return sum(
            every if len(group) < self.seats else min(every, self.tables or every)
            for group, every in zip(groups, full, strict=True)
        )

    def check(self) -> None:
        """Raises BadInput if the settings do not fit each other or the entrants."""
        find_game(self.game).check_seats(self.seats)
        bots = len(self.entrants)
        if self.kind == "duel" and bots != 2:
            raise BadInput("A duel needs exactly two bots, not {bots}.", bots=bots)
        if bots < 2 and (self.kind, bots) != ("self-play", 1):
            raise BadInput("A tournament needs at least two bots, not {bots}.", bots=bots)
        if len(self.numbers) < bots:
            raise BadInput("An entrant is missing from the register.")
        twice = [name for name in self.names if self.names.count(name) > 1]
        if twice and self.kind != "duel":
            raise BadInput("The bot {name!r} is entered twice.", name=twice[0])
        if self.groups > max(1, bots // 2):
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
        """Lists the reasons why this plan cannot resume a `stored` one.

        More deals, or another name, is no reason.
        """
        if self.names != stored.names:
            here, there = (", ".join(plan.names) for plan in (self, stored))
            return [Message("the bots are {there} there, not {here}", there=there, here=here)]
        found = self.conflicts(stored) + differing(
            self._values(_SIZE_KEYS), stored._values(_SIZE_KEYS)
        )
        for ours, theirs in zip(self.entrants, stored.entrants, strict=True):
            found += ours.differences(theirs)
        return found

    def conflicts(self, stored: "Plan") -> list[Message]:
        """Lists the differences from a `stored` plan that not even an update allows."""
        keys = list(_FIXED_KEYS)
        if self.deals < stored.deals:
            keys.append("deals")
        keys += [limit for limit in _TIME_LIMITS if getattr(stored, limit) is not None]
        found = differing(self._values(keys), stored._values(keys))
        if self.seed != stored.seed and (self.secret_seed or stored.secret_seed):
            found.append(Message("its seed is a secret one, so give no seed"))
        else:
            found += differing({"seed": self.seed}, {"seed": stored.seed})
        return found + differing(self.rules, stored.rules, "rules.")

    def following(self, stored: "Plan") -> Self:
        """Returns this plan with a register in which each bot of `stored` keeps its log number."""
        register, unclaimed = list(stored.everyone), list(range(len(stored.everyone)))
        for entrant in self.entrants:
            number = next((old for old in unclaimed if entrant.is_same(register[old])), None)
            if number is None:
                register.append(entrant)
            else:
                register[number] = entrant
                unclaimed.remove(number)
        is_needed = register != self.entrants or stored.register
        return replace(self, register=register if is_needed else [], secret_seed=stored.secret_seed)

    def _values(self, keys: Sequence[str]) -> dict[str, object]:
        return {name: getattr(self, name) for name in keys}


def make_plan(name: str, settings: TournamentConfig, bots: Sequence[BotSpec], rules: Rules) -> Plan:
    """Makes a tournament's plan, with a default for everything that `settings` leaves open."""
    _refuse_unused_settings(settings)
    game = find_game(settings.game)
    seats = game.usual_seats if settings.seats is None else settings.seats
    knockout = settings.kind == "knockout"
    groups = settings.groups or (max(1, len(bots) // max(4, seats + 1)) if knockout else 1)
    largest = math.ceil(len(bots) / groups)
    move_seconds = settings.move_seconds or USUAL_MOVE_SECONDS
    plan = Plan(
        format=FORMAT,
        name=name,
        kind=settings.kind,
        game=game.name,
        rules=dict(rules),
        seats=seats,
        deals=1,
        seed=USUAL_SEED if settings.seed is None else settings.seed,
        entrants=[Entrant.of(bot, game.name) for bot in bots],
        tables=None if settings.tables == "all" else settings.tables,
        groups=groups,
        advance=(settings.advance or max(2, (largest + 1) // 2)) if knockout else None,
        tie_deals=settings.tie_deals,
        sprt_margin=(settings.sprt_margin or _SPRT_MARGIN) if settings.sprt else None,
        move_seconds=move_seconds,
        game_seconds=settings.game_seconds or usual_game_seconds(move_seconds),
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


def _refuse_unused_settings(settings: TournamentConfig) -> None:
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
