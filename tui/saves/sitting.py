"""The facts about a game that its record lacks. A save stores them under the key `sitting`.

They are noted when they arise, and never worked out again. So no later change to the config, to a
bot or to Cardhall can change what a game meant.
"""

from dataclasses import asdict, dataclass, replace
from datetime import datetime
from enum import StrEnum
from typing import Any, Self

from cardhall.ai.protocol.parameters import Value
from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import BadInput, Record
from cardhall.engine.core.fields import Fields
from cardhall.engine.core.messages import N_
from cardhall.tournaments.storage import values
from cardhall.tournaments.storage.sections import Section, key
from cardhall.tui.seating.kind import Kind
from cardhall.tui.seating.setup import Setup

FORMAT = 2
RATING = values.whole_between(-10_000, 10_000)
_YEARS = range(1970, 3000)
"""Outside these years, not every system can convert a time to another zone."""


class Concession(StrEnum):
    """Why a rated game counts as a loss, however it ends."""

    HELP = "help"
    LAPSED = "lapsed"
    GIVEN_UP = "given-up"


def now() -> datetime:
    """Returns the local time, with its offset from UTC."""
    return datetime.now().astimezone().replace(microsecond=0)


@dataclass(frozen=True, kw_only=True)
class Opponent(Section):
    """A bot as it was when the cards were dealt."""

    strategy: str = key(values.text)
    fingerprint: str | None = key(values.text, None)
    """Identifies its code and weights. A game that was begun in format 1 may lack it."""
    rating: int | None = key(RATING, None)

    @classmethod
    def of(cls, bot: BotSpec, game: str, rating: int | None = None) -> Self:
        try:
            fingerprint = bot.fingerprint(game)
        except BadInput:  # its file of weights is gone, which the table reports when it must move
            fingerprint = None
        return cls(strategy=bot.strategy, fingerprint=fingerprint, rating=rating)


@dataclass(frozen=True, kw_only=True)
class Sitting(Section):
    """Format 1 has only the keys up to `time`. `career/migration.py` works out the others."""

    format: int = key(values.whole, 1)
    bots: list[dict[str, Value] | None] = key(
        values.list_of(values.or_null(values.table_of(values.scalar)))
    )
    """By seat, a bot's parameters, or None for a person."""
    deals: int = key(values.count)
    earlier: list[list[int]] = key(values.list_of(values.list_of(values.whole)))
    """The scores of the match's finished deals."""
    assisted: bool = key(values.switch)
    time: datetime = key(values.time)
    """The time of the last action, or else of the deal."""
    kind: str = key(values.one_of(*Kind), Kind.CUSTOM)
    owner: int | None = key(values.whole, None)
    opponents: list[Opponent | None] = key(
        values.list_of(values.or_null(Opponent.reader)), factory=list
    )
    """By seat, a bot, or None for a person."""
    rated: bool = key(values.switch, False)
    conceded: str | None = key(values.one_of(*Concession), None)
    dealt: bool = key(values.switch, True)
    """False for the next deal of a match, until the player has seen it."""
    helped: list[int] = key(values.list_of(values.whole), factory=list)
    """The seats that had help."""
    stand_ins: dict[str, list[int]] = key(
        values.table_of(values.list_of(values.whole)), factory=dict
    )
    """For each bot that stood in for another player, the indexes of the actions that it took."""
    number: int | None = key(values.whole, None)
    """The game's place in the order of results, which no clock can disturb. It is set when the
    game ends or is conceded. Results of format 1 all have 0, and are ordered by their time."""

    @classmethod
    def of(cls, setup: Setup) -> Self:
        """Notes the facts that are known at the deal."""
        game, bots = setup.game, [setup.bots.get(seat) for seat in range(len(setup.players))]
        return cls(
            format=FORMAT,
            bots=[bot.values(game) if bot else None for bot in bots],
            deals=setup.match.deals,
            earlier=[list(scores) for scores in setup.match.earlier],
            assisted=False,
            time=now(),
            kind=setup.kind,
            owner=setup.owner,
            opponents=[
                Opponent.of(bot, game, setup.ratings.get(bot.name)) if bot else None for bot in bots
            ],
            rated=setup.is_rated,
        )

    @classmethod
    def from_record(cls, record: Record) -> Self:
        given = record.extra.get("sitting")
        if isinstance(given, dict) and "format" in given:
            Fields(given, N_("The game")).check_format(FORMAT)
        sitting = cls.read(given)
        sitting._check(seats=len(record.players))
        return sitting

    def to_json(self) -> dict[str, Any]:
        return asdict(self) | {"time": self.time.isoformat()}

    @property
    def people(self) -> list[int]:
        return [seat for seat, bot in enumerate(self.bots) if bot is None]

    @property
    def ratings(self) -> list[int]:
        """The ratings of the opponents that have one, in the order of their seats."""
        return [bot.rating for bot in self.opponents if bot and bot.rating is not None]

    @property
    def stand_in_steps(self) -> frozenset[int]:
        return frozenset(step for steps in self.stand_ins.values() for step in steps)

    @property
    def at_stake(self) -> bool:
        """Whether the way in which the game ends decides a rated result."""
        return self.rated and not self.conceded

    def had(self, seat: int, bot: BotSpec, game: str) -> bool:
        """Tells whether this bot has the code and weights that played the seat at the deal."""
        dealt_in = self.opponents[seat]
        now_playing = Opponent.of(bot, game).fingerprint
        return dealt_in is not None and dealt_in.fingerprint in (None, now_playing)

    def conceding(self, why: Concession) -> Self:
        """Makes a rated game a loss. A game whose cards nobody has seen costs nothing."""
        return replace(self, conceded=why) if self.at_stake and self.dealt else self

    def with_help(self, *seats: int) -> Self:
        helped = sorted({*self.helped, *seats})
        return replace(self.conceding(Concession.HELP), assisted=True, helped=helped)

    def casual(self) -> Self:
        """Stops the game from counting, at no cost. A loss that was conceded stays."""
        return self if self.conceded else replace(self, rated=False)

    def with_stand_in(self, bot: str, action_index: int) -> Self:
        taken = [*self.stand_ins.get(bot, []), action_index]
        return replace(self.casual(), stand_ins=self.stand_ins | {bot: taken})

    def rewound(self, actions: int) -> Self:
        """Forgets what stand-ins did after the first so many actions."""
        kept = {bot: [i for i in taken if i < actions] for bot, taken in self.stand_ins.items()}
        return replace(self, stand_ins={bot: taken for bot, taken in kept.items() if taken})

    def _check(self, seats: int) -> None:
        lengths = {len(self.bots), *map(len, self.earlier)}
        if self.format > 1:
            lengths.add(len(self.opponents))
        if lengths != {seats} or self.owner not in (None, *self.people):
            raise BadInput("Its seats differ from the record's.")
        if self.rated and (self.owner is None or len(self.ratings) != seats - 1):
            raise BadInput("It is rated, but lacks its owner or an opponent's rating.")
        if self.time.year not in _YEARS:
            raise BadInput("Its time is impossible.")
