"""Who plays what: the seats of one deal, and its place in a match."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from cardhall.ai.hosting.spec import BotSpec
from cardhall.engine import Outcome, Record


def random_deal() -> int:
    """Short enough to note down and play again."""
    return secrets.randbelow(1_000_000)


@dataclass(frozen=True)
class Setup:
    game: str
    rules: Mapping[str, object]
    players: Sequence[str | BotSpec]
    """By seat, a person's name or a bot. Seat 0 starts."""
    deal: int
    deals: int = 1
    """In the whole match."""
    earlier: Sequence[Sequence[int]] = ()
    """The scores of the match's finished deals, by this deal's seats."""
    start: dict[str, Any] | None = None

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if isinstance(player, str)]

    @property
    def number(self) -> int:
        """Which deal of the match this is, from 1."""
        return len(self.earlier) + 1

    def blank_record(self) -> Record:
        names = [each if isinstance(each, str) else each.name for each in self.players]
        return Record(self.game, self.deal, names, self.rules, start=self.start)

    def totals(self, outcome: Outcome | None = None) -> list[int]:
        """The running score of the match."""
        deals = [*self.earlier, *([outcome.scores] if outcome else [])]
        return [sum(scores[seat] for scores in deals) for seat in range(len(self.players))]

    def after(self, outcome: Outcome) -> Self:
        """The match's next deal, or else a rematch. The next player starts."""
        earlier = [*self.earlier, outcome.scores] if self.number < self.deals else []
        return replace(
            self,
            players=[*self.players[1:], self.players[0]],
            deal=random_deal(),
            earlier=[[*scores[1:], scores[0]] for scores in earlier],
            start=None,
        )
