"""Who plays what: the seats of one deal, and its place in a match."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

from cardhall.ai.hosting.spec import BotSpec
from cardhall.engine import Outcome, Record
from cardhall.tui.live.match import Match
from cardhall.tui.live.policy import Policy


def random_deal(*, secret: bool = False) -> int:
    """Short enough to note down, unless it is secret: a million deals can be tried in minutes."""
    return secrets.randbits(64) if secret else secrets.randbelow(1_000_000)


@dataclass(frozen=True)
class Setup:
    game: str
    rules: Mapping[str, object]
    players: Sequence[str | BotSpec]
    """By seat, a person's name or a bot. Seat 0 starts."""
    deal: int
    match: Match = field(default_factory=Match)
    start: dict[str, Any] | None = None
    trusting: bool = False
    """Whether several people at one keyboard do not mind seeing each other's hands."""
    hosted: Policy | None = None
    """What a table allows whose people have a screen each."""

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if isinstance(player, str)]

    @property
    def bots(self) -> dict[int, BotSpec]:
        return {seat: each for seat, each in enumerate(self.players) if isinstance(each, BotSpec)}

    def blank_record(self) -> Record:
        names = [each if isinstance(each, str) else each.name for each in self.players]
        return Record(self.game, self.deal, names, self.rules, start=self.start)

    def after(self, outcome: Outcome) -> Self:
        """The match's next deal, or else a rematch. The next player starts."""
        players = [*self.players[1:], self.players[0]]
        match, deal = self.match.after(outcome), random_deal(secret=bool(self.hosted))
        return replace(self, players=players, deal=deal, match=match, start=None)
