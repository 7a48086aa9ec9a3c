"""One game between a person and bots, from the choice of seats to its record."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

from cardhall.ai.spec import BotSpec
from cardhall.engine import Record


def random_deal() -> int:
    """Short enough to note down and play again."""
    return secrets.randbelow(1_000_000)


@dataclass(frozen=True)
class Sitting:
    game: str
    rules: Mapping[str, object]
    opponents: Sequence[BotSpec]
    """In playing order, after the person."""
    seat: int
    """The person's. Seat 0 starts."""
    deal: int

    @property
    def players(self) -> int:
        return len(self.opponents) + 1

    def bot_at(self, seat: int) -> BotSpec:
        return self.opponents[(seat - self.seat) % self.players - 1]

    def blank_record(self, name: str) -> Record:
        seats = range(self.players)
        names = [name if seat == self.seat else self.bot_at(seat).name for seat in seats]
        return Record(self.game, self.deal, names, self.rules)

    def rematch(self) -> Self:
        """A new deal, which the next player starts."""
        return replace(self, seat=(self.seat - 1) % self.players, deal=random_deal())
