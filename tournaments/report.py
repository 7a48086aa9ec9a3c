"""A tournament's results, as the JSON, the terminal, the app and the exports all show them."""

from dataclasses import asdict, dataclass, field
from itertools import chain
from typing import Any

from cardhall.tournaments.bracket import advancing
from cardhall.tournaments.course import Course, Tie
from cardhall.tournaments.plan import Plan
from cardhall.tournaments.ratings import rate
from cardhall.tournaments.results import Tally
from cardhall.tournaments.schedule import Heat
from cardhall.tournaments.sprt import BOUND, Sprt


@dataclass(frozen=True)
class Standing:
    entrant: int
    bot: str
    games: int
    win_share: float
    win_share_interval: tuple[float, float]
    mean_score: float
    rating: float
    rating_interval: tuple[float, float]
    faults: int
    clear_of_next: bool | None
    """Whether the games tell it apart from the bot below. None for the last."""


@dataclass(frozen=True)
class Placing:
    """One line of a group or a tie. A line of a tie that is not yet drawn has no bot."""

    bot: str | None
    win_share: float | None
    advances: bool = False


@dataclass(frozen=True)
class HeatReport:
    name: str
    placings: list[Placing]
    lines: list[int] = field(default_factory=list)


@dataclass(frozen=True)
class Report:
    plan: Plan
    games: int
    """Those in whole rotations, which alone count."""
    played: int
    total: int
    standings: list[Standing]
    cross_table: dict[tuple[int, int], float]
    """How often one entrant finished ahead of another, a draw counting half."""
    seat_win_share: list[float]
    timing: dict[int, dict[str, float]]
    groups: list[HeatReport]
    bracket: list[list[HeatReport]]
    champion: str | None
    sprt: Sprt | None

    @property
    def finished(self) -> bool:
        return self.played == self.total

    @property
    def challenger(self) -> Standing | None:
        """In a duel, the bot that sits alone."""
        return next((each for each in self.standings if each.entrant == 0), None)

    def to_json(self) -> dict[str, Any]:
        plan, names = self.plan, self.plan.names
        data: dict[str, Any] = {
            **plan.model_dump(include={"kind", "game", "seats", "deals", "seed", "rules"}),
            "games": self.games,
            "faults": sum(each.faults for each in self.standings),
        }
        if plan.kind == "duel" and self.challenger:
            data["par"] = 1 / plan.seats
            data["win_share"] = self.challenger.win_share
            data["win_share_interval"] = self.challenger.win_share_interval
        if self.sprt:
            data["sprt"] = {**asdict(self.sprt), "bound": BOUND, "verdict": self.sprt.verdict}
        order = [each.entrant for each in self.standings]
        data |= {
            "standings": [asdict(each) for each in self.standings],
            "cross_table": [[self.cross_table.get((a, b)) for b in order] for a in order],
            "seat_win_share": self.seat_win_share,
            "timing": [{"bot": names[each], **self.timing[each]} for each in order],
        }
        if plan.kind == "knockout":
            data["groups"] = [asdict(each) for each in self.groups]
            data["bracket"] = [[asdict(tie) for tie in ties] for ties in self.bracket]
            data["champion"] = self.champion
        return data


def report(course: Course) -> Report:
    plan, results = course.plan, course.results
    tally = results.tally(course.heats)
    knockout = plan.kind == "knockout"
    return Report(
        plan=plan,
        games=tally.games,
        played=course.played,
        total=course.total,
        standings=_standings(course, tally) if tally.games else [],
        cross_table={
            pair: tally.half_points[pair] / meetings / 2
            for pair, meetings in tally.meetings.items()
            if pair[0] != pair[1]
        },
        seat_win_share=[tally.seat_wins[seat] / max(1, tally.games) for seat in range(plan.seats)],
        timing={
            entrant: {
                "decision_seconds": results.timings[entrant].decision_seconds,
                "median_turn_seconds": results.timings[entrant].median_turn_seconds,
            }
            for entrant in range(len(plan.entrants))
        },
        groups=[
            HeatReport(group.name, _placings(course, group, plan.advance or 0))
            for group in (course.opening if knockout else [])
        ],
        bracket=[[_tie_report(course, tie) for tie in ties] for ties in course.bracket],
        champion=plan.names[course.places[0]] if course.places else None,
        sprt=course.sprt,
    )


def _standings(course: Course, tally: Tally) -> list[Standing]:
    import networkx as nx  # costs 0.3 s, which the start of a run should not pay

    names = course.plan.names
    ratings = rate(len(names), chain(*map(course.results.wins, course.heats)))
    rating = [_tenths(each) for each in ratings.best.tolist()]
    active = [each for each in tally.ranked(range(len(names))) if tally.totals[each].games]
    order = course.places or sorted(active, key=lambda each: -rating[each])
    met = nx.Graph(list(tally.meetings))

    def clear(one: int, other: int) -> bool:
        """Ratings of groups that have not met, not even through others, cannot be compared."""
        return nx.has_path(met, one, other) and ratings.differ(one, other)

    standings = []
    for entrant, below in zip(order, [*order[1:], None], strict=True):
        total = tally.totals[entrant]
        share_low, share_high = ratings.share_interval(entrant, total.win_share)
        low, high = ratings.interval(entrant)
        standings.append(
            Standing(
                entrant=entrant,
                bot=names[entrant],
                games=total.games,
                win_share=total.win_share,
                win_share_interval=(share_low, min(1.0, share_high)),
                mean_score=total.mean_score,
                rating=rating[entrant],
                rating_interval=(_tenths(low), _tenths(high)),
                faults=total.faults,
                clear_of_next=None if below is None else clear(entrant, below),
            )
        )
    return standings


def _tenths(rating: float) -> float:
    return round(rating, 1) + 0.0  # adding 0.0 turns -0.0 into 0.0


def _tie_report(course: Course, tie: Tie) -> HeatReport:
    if tie.heat is None:
        return HeatReport(tie.name, [Placing(None, None)] * len(tie.lines), tie.lines)
    through = 1 if tie in course.bracket[-1] else advancing(len(tie.lines))
    return HeatReport(tie.name, _placings(course, tie.heat, through), tie.lines)


def _placings(course: Course, heat: Heat, through: int) -> list[Placing]:
    tally = course.results.tally([heat])
    decided = course.is_over(heat)
    return [
        Placing(
            course.plan.names[entrant],
            tally.totals[entrant].win_share if tally.totals[entrant].games else None,
            advances=decided and place < through,
        )
        for place, entrant in enumerate(tally.ranked(heat.entrants))
    ]
