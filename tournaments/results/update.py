"""Describes what `--update` changes in a stored tournament."""

from dataclasses import dataclass
from typing import Self

from cardhall.tournaments.results.progress import Progress
from cardhall.tournaments.scheduling.plan import Plan


@dataclass(frozen=True)
class LeagueUpdate:
    """The bots that an update adds, changes and withdraws, and the games that this leaves."""

    new: list[str]
    changed: list[str]
    withdrawn: list[str]
    kept: int
    """The number of logged games that still count."""
    to_play: int
    """The most games that remain. A later tie may turn out to have been played already."""

    @classmethod
    def of(cls, stored: Plan, progress: Progress) -> Self:
        before, now = {entrant.name: entrant for entrant in stored.entrants}, progress.plan
        stayed = [entrant for entrant in now.entrants if entrant.name in before]
        return cls(
            new=[name for name in now.names if name not in before],
            changed=[
                entrant.name for entrant in stayed if not entrant.is_same(before[entrant.name])
            ],
            withdrawn=[name for name in before if name not in now.names],
            kept=progress.played,
            to_play=progress.total - progress.played,
        )
