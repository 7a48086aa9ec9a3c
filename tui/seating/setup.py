"""The setup of one deal: the game, its rules, who sits where, and what is at stake."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import Outcome, Record
from cardhall.engine.core.messages import Message
from cardhall.engine.games import GAMES
from cardhall.tui.seating.kind import Kind
from cardhall.tui.seating.match import Match
from cardhall.tui.seating.policy import Policy
from cardhall.tui.text.names import NO_NAME


def random_deal(players: Sequence[str | BotSpec] = (), *, secret: bool = False) -> int:
    """Draws a deal number that is short enough to note down, unless it must stay secret.

    A secret one has 64 bits, because a guest, or a guarded bot among the `players`, could try out a
    million deals in minutes.
    """
    secret |= any(isinstance(player, BotSpec) and player.is_guarded for player in players)
    return secrets.randbits(64) if secret else secrets.randbelow(1_000_000)


@dataclass(frozen=True)
class Setup:
    game: str
    rules: Mapping[str, object]
    players: Sequence[str | BotSpec]
    """For each seat, a person's name or a bot. Seat 0 starts."""
    deal: int
    match: Match = field(default_factory=Match)
    start: dict[str, Any] | None = None
    trusting: bool = False
    """Whether several people at one keyboard do not mind seeing each other's hands."""
    hosted: Policy | None = None
    """The policy of a hosted table, or None if everyone plays at this keyboard."""
    kind: Kind = Kind.CUSTOM
    owner: int | None = None
    """The seat of the person whose data folder this is. Only their games are ever rated."""
    ratings: Mapping[str, int] = field(default_factory=dict)
    """The rating of each bot that has been measured, by name."""
    deal_was_chosen: bool = False
    """Whether the player typed the deal's number, and so may have seen its cards elsewhere."""
    wants_rating: bool = False
    """Whether the player chose a rated game. See `is_rated` for whether it is one."""

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if isinstance(player, str)]

    @property
    def bots(self) -> dict[int, BotSpec]:
        return {seat: bot for seat, bot in enumerate(self.players) if isinstance(bot, BotSpec)}

    @property
    def is_rated(self) -> bool:
        return self.wants_rating and not self.why_not_rated()

    def why_not_rated(self) -> Message | None:
        """Says why a game at this table cannot count for the rating, unless it can."""
        rules = GAMES[self.game].rules
        if self.people != [self.owner]:
            return Message("A game is rated only if you play alone against bots.")
        if self.start or rules.read(self.rules) != rules.read({}):
            return Message("A game is rated only under the standard rules.")
        if self.deal_was_chosen:
            return Message("A game is rated only if you leave the deal number to chance.")
        for bot in self.bots.values():
            if bot.name not in self.ratings:
                return Message("{name} has no rating, so this game is casual.", name=bot.name)
        return None

    def blank_record(self) -> Record:
        names = [player if isinstance(player, str) else player.name for player in self.players]
        return Record(self.game, self.deal, names, self.rules, start=self.start)

    def starting_with(self, seat: int) -> Self:
        """Turns the table, so that the player who is now in `seat` starts."""
        players = [*self.players[seat:], *self.players[:seat]]
        owner = None if self.owner is None else (self.owner - seat) % len(players)
        return replace(self, players=players, owner=owner)

    def after(self, outcome: Outcome) -> Self:
        """Sets up the match's next deal, or else a rematch. The next player starts."""
        match, deal = self.match.after(outcome), random_deal(self.players, secret=bool(self.hosted))
        return replace(
            self.starting_with(1), deal=deal, match=match, start=None, deal_was_chosen=False
        )


def owner_among(people: Sequence[str], own_name: str) -> int | None:
    """Finds the owner among the names of several people, by the name in the settings.

    An owner who has given no name there is the first person.
    """
    if own_name in people:
        return people.index(own_name)
    return 0 if people and own_name == NO_NAME else None
