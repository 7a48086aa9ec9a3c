"""Lists the games of a tournament. Each has its id and its seeds before it is played."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from cardhall.engine.core.messages import Message
from cardhall.tournaments.scheduling.pairings import Pairing, Round, lay_out, seating
from cardhall.tournaments.scheduling.plan import Plan


def deal_seed(seed: int, deal: int | str) -> int:
    """Derives the seed of one deal from the tournament's seed.

    It has 48 bits, so that no two deals collide in practice, and JSON readers keep it exact.
    """
    return int.from_bytes(hashlib.sha256(f"{seed}/{deal}".encode()).digest()[:6], "big")


def bot_key(seed: int, game_id: str) -> str:
    """Returns the text that seeds the bots' randomness in one game of a tournament."""
    return f"{seed}/{game_id}"


@dataclass(frozen=True)
class Fixture:
    """One scheduled game: a table of entrants, a deal, and a rotation of the seats."""

    table: Pairing
    deal: int
    rotation: int
    round: int

    @property
    def id(self) -> str:
        return f"t{'.'.join(map(str, self.table))}-d{self.deal}-r{self.rotation}"

    @property
    def entrants(self) -> Pairing:
        return seating(self.table, self.deal, self.rotation)

    def as_logged(self, plan: Plan) -> "Fixture":
        """Returns the same game with its entrants under the numbers that the log uses."""
        return replace(self, table=tuple(plan.numbers[entrant] for entrant in self.table))

    def seed(self, plan: Plan) -> int:
        return deal_seed(plan.seed, plan.deal_key(self.deal, self.id))


@dataclass(frozen=True)
class Stage:
    """A part of a tournament in which fixed entrants play some deals, such as a group or a tie."""

    name: Message
    entrants: Sequence[int]
    rounds: list[Round]
    deals: range
    rotates: bool = True

    @property
    def tables(self) -> list[Pairing]:
        return [table for round_ in self.rounds for table in round_]

    @property
    def games(self) -> int:
        return len(self.deals) * sum(map(self.rotations, self.tables))

    def rotations(self, table: Pairing) -> int:
        """Returns how many games a table plays on each deal."""
        return len(table) if self.rotates else 1

    def byes(self, round_: Round) -> list[int]:
        return [
            entrant for entrant in self.entrants if not any(entrant in table for table in round_)
        ]

    def fixtures(self) -> Iterator[Fixture]:
        """Yields the stage's games deal by deal, so a run that stops early is fair to everyone."""
        starts: Counter[int] = Counter()
        for deal in self.deals:
            for number, tables in enumerate(self.rounds, start=1):
                for table in tables:
                    games = [
                        Fixture(table, deal, rotation, number) for rotation in range(len(table))
                    ]
                    yield from games if self.rotates else [self._fairest(games, starts)]

    def _fairest(self, games: list[Fixture], starts: Counter[int]) -> Fixture:
        """Picks the seating in which the entrant who has started least often starts.

        Among equals, the first of the stage's entrants starts.
        """
        by_starter = {game.entrants[0]: game for game in games}
        starter = min(filter(by_starter.__contains__, self.entrants), key=starts.__getitem__)
        starts[starter] += 1
        return by_starter[starter]


def opening_stages(plan: Plan) -> list[Stage]:
    """Returns the stages that depend on no result, which is all but a knock-out's bracket."""
    deals = range(plan.deals)
    if plan.kind == "duel":
        return [Stage(Message("Duel"), (0, 1), [[(0, *[1] * (plan.seats - 1))]], deals)]
    if plan.kind == "self-play":
        return [Stage(Message("Self-play"), [0], [[(0,) * plan.seats]], deals, plan.rotates)]
    if plan.kind == "gauntlet":
        *challengers, last = entrants = range(len(plan.entrants))
        rounds: list[Round] = [
            [(challenger, *[last] * (plan.seats - 1))] for challenger in challengers
        ]
        return [Stage(Message("Gauntlet"), entrants, rounds, deals)]
    return [
        Stage(
            Message("Group {number}", number=number)
            if plan.kind == "knockout"
            else Message("Round-robin"),
            group,
            lay_out(group, plan.seats, plan.tables, plan.seed),
            deals,
            plan.rotates,
        )
        for number, group in enumerate(plan.grouped(), start=1)
    ]
