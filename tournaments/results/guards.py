"""Sums up which guards were on while a tournament's plug-ins and programs played."""

from dataclasses import dataclass
from typing import Self

from cardhall.ai.bots import BUILT_IN
from cardhall.engine.core.messages import Message
from cardhall.tournaments.results.progress import Progress

_SECRET_DEALS = "secret_deals"
_WORDS = {
    "process": Message("own process"),
    "memory": Message("memory limit"),
    "files": Message("own files only"),
    "network": Message("no network"),
    "signals": Message("no signals"),
    _SECRET_DEALS: Message("secret deals"),
}
"""The words for each value of `Guard` that a record can have, and for the plan's secret seed."""


@dataclass(frozen=True)
class GuardSummary:
    """The guards that held in every game of every guarded bot, and the bots that had none."""

    on: list[str]
    off: list[str]
    unguarded: list[str]
    """The bots that were trusted, or that played before there were guards."""
    unguarded_earlier: list[str]
    """The other bots that were trusted in an earlier run, and so could have read a secret seed."""

    @classmethod
    def of(cls, progress: Progress) -> Self | None:
        """Returns the summary, or None if no plug-in or program has played."""
        plan, guards = progress.plan, progress.results.guards
        by_name = {
            plan.labels[number]: guards[number]
            for number, entrant in enumerate(plan.entrants)
            if entrant.strategy not in BUILT_IN and number in guards
        }
        if not by_name:
            return None
        guarded = [held for held in by_name.values() if held]
        on = frozenset.intersection(*guarded) if guarded else frozenset()
        unguarded = [name for name, held in by_name.items() if not held]
        replaced = [each for each in plan.everyone if each not in plan.entrants]
        trusted = {each.name for each in replaced if each.trusted and plan.secret_seed}
        earlier = sorted(trusted - set(unguarded))
        on |= {_SECRET_DEALS} if plan.secret_seed and guarded and not earlier else set()
        return cls(
            on=[guard for guard in _WORDS if guard in on],
            off=[guard for guard in _WORDS if guard not in on],
            unguarded=unguarded,
            unguarded_earlier=earlier,
        )

    @property
    def message(self) -> Message:
        sentences = []
        if self.on:
            sentences.append(Message("Guards on: {guards}.", guards=_listed(self.on)))
        if self.on and self.off:
            sentences.append(Message("Guards off: {guards}.", guards=_listed(self.off)))
        if self.unguarded:
            names = ", ".join(self.unguarded)
            sentences.append(Message("No guard was on for {bots}.", bots=names))
        if self.unguarded_earlier:
            names = ", ".join(self.unguarded_earlier)
            sentences.append(Message("In an earlier run, no guard was on for {bots}.", bots=names))
        return Message.joined(sentences, " ")


def _listed(guards: list[str]) -> Message:
    return Message.joined([_WORDS[guard] for guard in guards], ", ")
