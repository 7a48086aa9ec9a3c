"""Gathers a tournament's results for the JSON output, the terminal, the app and the exports."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from itertools import chain
from typing import Any

import networkx as nx

from cardhall.engine.core.messages import Message
from cardhall.tournaments.results import tie_breaks
from cardhall.tournaments.results.guards import GuardSummary
from cardhall.tournaments.results.head_to_head import CrossTable, ahead_shares, cross_tables
from cardhall.tournaments.results.progress import Progress, Tie
from cardhall.tournaments.results.ratings import Interval, Ratings, rate, seat_intervals
from cardhall.tournaments.results.seeds import printed_seed
from cardhall.tournaments.results.sprt import BOUND, Sprt
from cardhall.tournaments.results.tally import Tally
from cardhall.tournaments.results.tie_breaks import TieBreak
from cardhall.tournaments.scheduling.bracket import advancing
from cardhall.tournaments.scheduling.bracket_layout import in_tree_order
from cardhall.tournaments.scheduling.plan import Plan
from cardhall.tournaments.scheduling.schedule import Stage


@dataclass(frozen=True)
class Standing:
    """One bot's row in the standings."""

    entrant: int
    bot: str
    games: int
    win_share: float
    win_share_interval: tuple[float, float]
    mean_score: float | None
    """The bot's mean score in the games whose score counts, or None if there are none."""
    rating: float
    rating_interval: tuple[float, float]
    faults: int
    clear_of_next: bool | None
    """Whether its rating differs significantly from the next bot's. It is None for the last bot."""


@dataclass(frozen=True)
class Placing:
    """One row of a group or a tie. It has no bot while the entrant for it is not yet known."""

    entrant: int | None
    bot: str | None
    win_share: float | None = None
    advances: bool = False
    games: int = 0
    wins: float = 0.0
    mean_score: float | None = None
    faults: int = 0


@dataclass(frozen=True)
class StageReport:
    """The ranking in one group, tie or bye of a knock-out."""

    name: Message
    placings: list[Placing]
    lines: list[int] = field(default_factory=list)
    tie_breaks: list[TieBreak] = field(default_factory=list)
    """What decided between neighbours with equal wins. It is empty until the stage is over."""

    @property
    def is_decided(self) -> bool:
        return any(placing.advances for placing in self.placings)

    def to_json(self) -> dict[str, Any]:
        return {
            "name": str(self.name),
            "placings": [asdict(placing) for placing in self.placings],
            "lines": self.lines,
            "tie_breaks": [tie_break.to_json() for tie_break in self.tie_breaks],
        }


@dataclass(frozen=True)
class Report:
    """All the results of a tournament so far, ready to be shown."""

    plan: Plan
    games: int
    """The number of games that count: those of deals that a table has played from every seat."""
    played: int
    total: int
    standings: list[Standing]
    tie_breaks: list[TieBreak]
    """What decided between level neighbours in the standings. It is empty until the end."""
    cross_table: dict[tuple[int, int], float]
    """For each pair of entrants, how often the first finished ahead, with a draw counting half."""
    cross_tables: list[CrossTable]
    """The same shares with their numbers of games, and for a knock-out divided into its parts."""
    seat_win_share: list[float]
    seat_win_share_interval: list[Interval]
    elo_gap: tuple[float, Interval] | None
    """In a duel, the challenger's rating minus its opponent's, with the interval of that."""
    timing: dict[int, dict[str, float]]
    groups: list[StageReport]
    bracket: list[list[StageReport]]
    byes: list[list[StageReport]]
    """The byes in each round of a knock-out, each as a stage with one entrant."""
    champion: str | None
    sprt: Sprt | None
    guards: GuardSummary | None

    @property
    def finished(self) -> bool:
        return self.played == self.total

    @property
    def unfinished_notice(self) -> str:
        """Returns the English sentence that marks results as not final, or "" if they are final."""
        if self.finished:
            return ""
        total = f"at most {self.total:,}" if self.sprt else f"{self.total:,}"
        return (
            f"This run is unfinished, with {self.played:,} of {total} games played. "
            "These results are not final."
        )

    @property
    def challenger(self) -> Standing | None:
        """Returns the standing of the first entrant, who in a duel sits alone among the copies."""
        return next((standing for standing in self.standings if standing.entrant == 0), None)

    @property
    def stages(self) -> list[StageReport]:
        """Returns a knock-out's groups and ties that have a result, in the order of play."""
        stages = chain(self.groups, *self.bracket)
        return [stage for stage in stages if any(placing.games for placing in stage.placings)]

    def columns(self) -> list[Sequence[StageReport]]:
        """Returns a knock-out's columns: first the groups, then each round with its byes."""
        rounds = [byes + ties for byes, ties in zip(self.byes, self.bracket, strict=True)]
        return [self.groups, *in_tree_order(rounds)]

    def to_json(self) -> dict[str, Any]:
        plan, names = self.plan, self.plan.labels
        data: dict[str, Any] = {
            **{
                name: getattr(plan, name)
                for name in ("kind", "game", "rules", "seats", "deals", "move_seconds")
            },
            "game_seconds": plan.game_seconds,
            "seed": printed_seed(plan),
            "guards": self.guards and asdict(self.guards),
            "finished": self.finished,
            "played": self.played,
            "total": self.total,
            "games": self.games,
            "faults": sum(standing.faults for standing in self.standings),
        }
        if plan.kind == "duel" and self.challenger:
            data["par"] = 1 / plan.seats
            data["win_share"] = self.challenger.win_share
            data["win_share_interval"] = self.challenger.win_share_interval
        if self.elo_gap:
            data["elo_difference"], data["elo_difference_interval"] = self.elo_gap
        if self.sprt:
            data["sprt"] = {**asdict(self.sprt), "bound": BOUND, "verdict": self.sprt.verdict}
        order = [standing.entrant for standing in self.standings]
        data |= {
            "standings": [
                asdict(standing) | {"parameters": plan.entrants[standing.entrant].parameters}
                for standing in self.standings
            ],
            "tie_breaks": [tie_break.to_json() for tie_break in self.tie_breaks],
            "cross_table": [[self.cross_table.get((a, b)) for b in order] for a in order],
            "pairings": [pair for table in self.cross_tables for pair in table.to_json(names)],
            "seat_win_share": self.seat_win_share,
            "seat_win_share_interval": self.seat_win_share_interval,
            "timing": [{"bot": names[entrant], **self.timing[entrant]} for entrant in order],
        }
        if plan.kind == "knockout":
            data["groups"] = [group.to_json() for group in self.groups]
            data["bracket"] = [[tie.to_json() for tie in ties] for ties in self.bracket]
            data["champion"] = self.champion
        return data


def report(progress: Progress) -> Report:
    plan, results = progress.plan, progress.results
    tally = results.tally(progress.stages)
    knockout = plan.kind == "knockout"
    ratings = None
    if tally.games:
        ratings = rate(len(plan.entrants), chain(*map(results.wins, progress.stages)))
    standings = _standings(progress, tally, ratings) if ratings else []
    order = [standing.entrant for standing in standings]
    return Report(
        plan=plan,
        games=tally.games,
        played=progress.played,
        total=progress.total,
        standings=standings,
        tie_breaks=_final_tie_breaks(progress, tally, standings),
        cross_table=ahead_shares(tally),
        cross_tables=list(cross_tables(progress, order)),
        seat_win_share=[tally.seat_wins[seat] / max(1, tally.games) for seat in range(plan.seats)],
        seat_win_share_interval=seat_intervals(results.seat_wins(progress.stages).values())
        if ratings
        else [(0.0, 1.0)] * plan.seats,
        elo_gap=_elo_gap(ratings) if ratings and plan.kind == "duel" else None,
        timing={
            entrant: {
                "decision_seconds": results.timings[entrant].decision_seconds,
                "median_turn_seconds": results.timings[entrant].median_turn_seconds,
            }
            for entrant in range(len(plan.entrants))
        },
        groups=[
            _stage_report(progress, group, plan.advance or 0, lines=[])
            for group in (progress.opening if knockout else [])
        ],
        bracket=[[_tie_report(progress, tie) for tie in ties] for ties in progress.bracket],
        byes=[[_bye_report(plan, *bye) for bye in byes.items()] for byes in progress.byes],
        champion=plan.labels[progress.places[0]] if progress.places else None,
        sprt=progress.sprt,
        guards=GuardSummary.of(progress),
    )


def _standings(progress: Progress, tally: Tally, ratings: Ratings) -> list[Standing]:
    names = progress.plan.labels
    rating = [_tenths(value) for value in ratings.best.tolist()]
    active = [entrant for entrant in tally.ranked(range(len(names))) if tally.totals[entrant].games]
    order = progress.places or sorted(active, key=lambda entrant: -rating[entrant])
    groups = nx.connected_components(nx.Graph(list(tally.meetings)))
    group_of = {entrant: number for number, group in enumerate(groups) for entrant in group}

    def clear(one: int, other: int) -> bool:
        """Tells whether two ratings differ significantly.

        Bots that have not met, not even through other bots, cannot be compared.
        """
        return group_of[one] == group_of[other] and ratings.differ(one, other)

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


def _final_tie_breaks(
    progress: Progress, tally: Tally, standings: list[Standing]
) -> list[TieBreak]:
    if progress.played < progress.total:
        return []
    if progress.bracket:
        return list(tie_breaks.in_knockout(progress))
    ratings = {standing.entrant: standing.rating for standing in standings}
    return list(tie_breaks.in_league(progress, tally, ratings))


def _elo_gap(ratings: Ratings) -> tuple[float, Interval]:
    low, high = ratings.gap_interval(0, 1)
    return _tenths(float(ratings.best[0] - ratings.best[1])), (_tenths(low), _tenths(high))


def _tenths(rating: float) -> float:
    return round(rating, 1) + 0.0  # adding 0.0 turns -0.0 into 0.0


def _tie_report(progress: Progress, tie: Tie) -> StageReport:
    if tie.stage is None:
        known = [Placing(entrant, progress.plan.labels[entrant]) for entrant in tie.entrants]
        awaited = [Placing(None, None)] * (len(tie.lines) - len(known))
        return StageReport(tie.name, known + awaited, tie.lines)
    through = 1 if tie in progress.bracket[-1] else advancing(len(tie.lines))
    return _stage_report(progress, tie.stage, through, tie.lines)


def _bye_report(plan: Plan, line: int, entrant: int | None) -> StageReport:
    name = None if entrant is None else plan.labels[entrant]
    return StageReport(Message("Bye"), [Placing(entrant, name, advances=bool(name))], [line])


def _stage_report(progress: Progress, stage: Stage, through: int, lines: list[int]) -> StageReport:
    """Ranks the entrants of a group or a tie, of whom the best `through` advance."""
    tally, names = progress.results.tally([stage]), progress.plan.labels
    decided = progress.is_over(stage)
    placings = []
    for place, entrant in enumerate(tally.ranked(stage.entrants)):
        total = tally.totals[entrant]
        placings.append(
            Placing(
                entrant,
                names[entrant],
                win_share=total.win_share if total.games else None,
                advances=decided and place < through,
                games=total.games,
                wins=total.wins,
                mean_score=total.mean_score,
                faults=total.faults,
            )
        )
    decisions = list(tie_breaks.in_stage(progress, stage, tally)) if decided else []
    return StageReport(stage.name, placings, lines, decisions)
