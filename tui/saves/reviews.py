"""Reviews on disk. Each is kept once it is made, in a file that also holds its game."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import astuple, dataclass, replace
from datetime import datetime
from pathlib import Path
from random import Random
from typing import Any, Self

from cardhall.ai.analysis.judge import MoveReview, Verdict, loss_between
from cardhall.ai.analysis.reasons import Reason
from cardhall.ai.analysis.review import Account, TurnReview
from cardhall.ai.analysis.turns import Moment, turns_of
from cardhall.ai.games import TACTICS
from cardhall.engine import BadInput, Record
from cardhall.engine.core.errors import NewerFormat
from cardhall.engine.core.fields import Fields
from cardhall.engine.core.messages import N_
from cardhall.tournaments.storage import background, values
from cardhall.tournaments.storage.reading import open_json, read_json
from cardhall.tournaments.storage.records import to_record
from cardhall.tournaments.storage.sections import Section, key
from cardhall.tournaments.storage.writing import write_atomically
from cardhall.tui.saves.sitting import now

FORMAT = 1
_CHANCE = values.number(lambda chance: 0 <= chance <= 1, N_("a number from 0 to 1"))
_NUMBERS = values.list_of(values.number(lambda number: True, N_("a number")))


@dataclass(frozen=True, kw_only=True)
class StoredMove(Section):
    """The review of one decision. The keys from `fact` on are those of its reason."""

    step: int = key(values.whole)
    before: float = key(_CHANCE)
    after: float = key(_CHANCE)
    better: list[str] = key(values.list_of(values.text))
    fact: str | None = key(values.text, None)
    counts: list[int] = key(values.list_of(values.whole), factory=list)
    forecast: list[float] = key(_NUMBERS, factory=list)

    @classmethod
    def of(cls, move: MoveReview) -> Self:
        better = list(map(str, move.better))
        stored = cls(step=move.moment.step, before=move.before, after=move.after, better=better)
        if not (reason := move.reason):
            return stored
        counts, forecast = [reason.weaker, reason.better], list(reason.forecast or ())
        return replace(stored, fact=reason.fact, counts=counts, forecast=forecast)

    @property
    def loss(self) -> float:
        return loss_between(self.before, self.after)

    @property
    def is_mistake(self) -> bool:
        return bool(self.better) and Verdict.of(self.loss) >= Verdict.MISTAKE

    def reason(self, game: str) -> Reason | None:
        """Returns the reason, unless this version of Cardhall does not know its fact."""
        school = TACTICS[game].school
        facts = [fact for fact in school.facts if fact.name == self.fact] if school else []
        match facts, self.counts:
            case [fact], [weaker, better] if len(self.forecast) == (2 if fact.forecast else 0):
                forecast = (self.forecast[0], self.forecast[1]) if self.forecast else None
                return Reason(fact.idea, fact.name, weaker, better, forecast)
        return None

    def review_of(self, moment: Moment) -> MoveReview:
        world, better = moment.view.sample(Random(0)), []
        for notation in self.better:
            better.append(world.parse(notation))
            world.advance(better[-1])
        return MoveReview(moment, self.before, self.after, tuple(better), self.reason(world.game))


@dataclass(frozen=True, kw_only=True)
class StoredReview(Section):
    """The review of one seat's turns in one game."""

    format: int = key(values.whole, FORMAT)
    game: dict[str, Any] = key(values.table)
    """The game's record."""
    seat: int = key(values.whole)
    is_own: bool = key(values.switch)
    """Whether the seat was that of the person who owns this computer."""
    coach: str = key(values.text)
    made: datetime = key(values.time)
    turns: list[list[StoredMove]] = key(values.list_of(values.list_of(StoredMove.reader)))
    account: list[float] = key(_NUMBERS, factory=list)
    """The four parts of the seat's result, if the game was played to its end."""

    @classmethod
    def of(
        cls, record: Record, turns: Sequence[TurnReview], account: Account | None, **keys: Any
    ) -> Self:
        """Makes the stored form of a review. `keys` are `seat`, `is_own` and `coach`."""
        return cls(
            game=replace(record, extra={}).to_json(),
            made=now(),
            turns=[[StoredMove.of(move) for move in turn.moves] for turn in turns],
            account=list(astuple(account)) if account else [],
            **keys,
        )

    @classmethod
    def load(cls, path: Path) -> Self:
        with open_json(path) as file:
            fields = Fields(read_json(file), N_("The review"))
            fields.check_format(FORMAT)
            return cls.read(fields.data)

    def save(self, path: Path) -> None:
        """Writes the review, unless the file is from a newer Cardhall."""
        try:
            self.load(path)
        except NewerFormat:
            return
        except BadInput:
            pass  # there is no such file yet, or it is damaged
        stored = replace(self, made=self.made.isoformat())  # type: ignore[arg-type]
        write_atomically(path, stored.to_text(), private=not self.account)

    @property
    def record(self) -> Record:
        return to_record(self.game)

    def reviews(self) -> tuple[list[TurnReview], Account | None]:
        """Replays the game, and returns its reviews. Raises BadInput if they do not fit it."""
        stored = {move.step: move for turn in self.turns for move in turn}
        turns = []
        for turn in turns_of(self.record):
            moments = (moment for moment in turn.moments if moment.step in stored)
            if moves := tuple(stored[moment.step].review_of(moment) for moment in moments):
                turns.append(TurnReview(turn.seat, turn.number, moves))
        if sum(len(turn.moves) for turn in turns) != len(stored) or len(self.account) not in (0, 4):
            raise BadInput("This review does not fit its game.")
        return turns, Account(*self.account) if self.account else None


def name_of(record: Record, seat: int) -> str:
    """Returns a name that belongs to one seat of one game, whatever its players are called."""
    game = [record.seed, dict(record.opening().rules), record.start, record.actions, seat]
    digest = hashlib.sha256(json.dumps(game, sort_keys=True).encode()).hexdigest()
    return f"{record.game}-{digest[:16]}"


def own_reviews(folder: Path, game: str) -> Iterator[tuple[str, StoredReview]]:
    """Yields the reviews of the owner's own turns with their names, skipping damaged files."""
    background.wait()
    for path in sorted(folder.glob(f"{game}-*.json")):
        with suppress(BadInput):
            if (review := StoredReview.load(path)).is_own:
                yield path.stem, review
