"""Finds the neighbours in a ranking who seem level, and says what put one ahead of the other."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count, pairwise
from typing import Any

from cardhall.engine.core.messages import N_, Message
from cardhall.tournaments.results.progress import Progress
from cardhall.tournaments.results.tally import Tally
from cardhall.tournaments.scheduling.schedule import Stage

_MERITS = ("win_share", "faults", "mean_score")
"""The name of each figure that `Tally.merit` returns."""
_SENTENCES = {
    "rating": N_("{ahead} has a slightly higher rating than {behind}: {one} against {other}."),
    "win_share": N_("{ahead} has the same rating as {behind}, and wins more often."),
    "faults": N_("{ahead} wins as often as {behind}, and has forfeited fewer games."),
    "mean_score": N_(
        "{ahead} wins as often as {behind}, and has the better mean score: {one} against {other}."
    ),
    "entry": N_("{ahead} equals {behind} in wins and mean score ({one}), and was entered first."),
    "seeding": N_("{ahead} equals {behind} in wins and mean score ({one}), and was seeded higher."),
    "bracket": N_(
        "{ahead} equals {behind} in wins and mean score ({one}), and played in the earlier tie."
    ),
}
"""The explanation for each thing that can decide between two bots."""


@dataclass(frozen=True)
class TieBreak:
    """The reason why one bot is ranked directly above another that seems to be level with it."""

    where: Message
    """The group, the tie or the place in the standings that was decided."""
    ahead: str
    behind: str
    by: str
    """What decided, as a key of `_SENTENCES`."""
    figures: tuple[float | None, float | None]
    """The two bots' figures that decided, or their mean scores if none did."""

    @property
    def decimals(self) -> int:
        """Returns the fewest decimals, from 1, that show any difference between the figures."""
        one, other = self.figures
        if one is None or other is None or one == other:
            return 1
        return next(places for places in count(1) if round(one, places) != round(other, places))

    @property
    def reason(self) -> Message:
        """Returns the sentence that says why the one bot is ahead of the other."""
        # Adding 0.0 turns -0.0 into 0.0.
        one, other = (
            Message("no score") if figure is None else round(figure, self.decimals) + 0.0
            for figure in self.figures
        )
        by, ahead, behind = self.by, self.ahead, self.behind
        return Message(_SENTENCES[by], ahead=ahead, behind=behind, one=one, other=other)

    @property
    def message(self) -> Message:
        """Returns the reason, after the name of what was decided."""
        return Message.joined([self.where, self.reason], ": ")

    def to_json(self) -> dict[str, Any]:
        return vars(self) | {"where": str(self.where)}


def score_decimals(tie_breaks: Sequence[TieBreak]) -> int:
    """Returns how many decimals a column of mean scores needs, to show each one that decided."""
    return max((each.decimals for each in tie_breaks if each.by == "mean_score"), default=1)


def in_stage(progress: Progress, stage: Stage, tally: Tally) -> Iterator[TieBreak]:
    """Yields the tie-breaks of a knock-out's group or tie, whose games `tally` sums."""
    last_resort = "entry" if stage in progress.opening else "seeding"
    for pair in pairwise(tally.ranked(stage.entrants)):
        found = _by_merit(progress, tally, pair, stage.name, last_resort)
        if found.by != "win_share":
            yield found


def in_league(progress: Progress, tally: Tally, ratings: Mapping[int, float]) -> Iterator[TieBreak]:
    """Yields the tie-breaks between neighbours whose ratings are shown as the same number.

    `ratings` has each entrant's rating, in the order of the standings.
    """
    names = progress.plan.labels
    for place, (one, other) in enumerate(pairwise(ratings), start=1):
        where = Message("Place {place}", place=place)
        if ratings[one] == ratings[other]:
            yield _by_merit(progress, tally, (one, other), where, "entry")
        elif round(ratings[one]) == round(ratings[other]):
            figures = ratings[one], ratings[other]
            yield TieBreak(where, names[one], names[other], "rating", figures)


def in_knockout(progress: Progress) -> Iterator[TieBreak]:
    """Yields the tie-breaks between bots that went out in one round, but not in the same stage."""
    ties = [[tie.stage for tie in round_ if tie.stage] for round_ in progress.bracket]
    rounds = [progress.opening, *ties]
    last_round = {
        entrant: number
        for number, stages in enumerate(rounds)
        for stage in stages
        for entrant in stage.entrants
    }
    for number, stages in reversed(list(enumerate(rounds))):
        out = {entrant for entrant, last in last_round.items() if last == number}
        stage_of = {
            entrant: stage for stage in stages for entrant in stage.entrants if entrant in out
        }
        yield from _between_stages(progress, stage_of, progress.results.tally(stages))


def _between_stages(
    progress: Progress, stage_of: Mapping[int, Stage], tally: Tally
) -> Iterator[TieBreak]:
    """Yields the tie-breaks among the bots that went out in one round, which `tally` sums."""

    def place_in_stage(entrant: int) -> int:
        return tally.ranked(stage_of[entrant].entrants).index(entrant)

    for place, (one, other) in enumerate(pairwise(progress.places), start=1):
        if one not in stage_of or other not in stage_of or stage_of[one] is stage_of[other]:
            continue
        in_groups = stage_of[one] in progress.opening
        if in_groups and place_in_stage(one) != place_in_stage(other):
            continue  # the place in the group counts before the wins
        where = Message(
            "Place {place}, by {one} and {other}",
            place=place,
            one=stage_of[one].name,
            other=stage_of[other].name,
        )
        found = _by_merit(progress, tally, (one, other), where, "entry" if in_groups else "bracket")
        if found.by != "win_share":
            yield found


def _by_merit(
    progress: Progress, tally: Tally, pair: tuple[int, int], where: Message, last_resort: str
) -> TieBreak:
    """Finds the first figure in which two entrants differ. If none does, `last_resort` decided."""
    merits = zip(_MERITS, *map(tally.merit, pair), strict=True)
    by = next((name for name, one, other in merits if one != other), last_resort)
    figure = by if by in _MERITS else "mean_score"
    one, other = (getattr(tally.totals[entrant], figure) for entrant in pair)
    ahead, behind = (progress.plan.labels[entrant] for entrant in pair)
    return TieBreak(where, ahead, behind, by, (one, other))
