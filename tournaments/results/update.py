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
        before, now = {each.name: each for each in stored.entrants}, progress.plan
        stayed = [each for each in now.entrants if each.name in before]
        return cls(
            new=[name for name in now.names if name not in before],
            changed=[each.name for each in stayed if not each.is_same(before[each.name])],
            withdrawn=[name for name in before if name not in now.names],
            kept=progress.played,
            to_play=progress.total - progress.played,
        )
