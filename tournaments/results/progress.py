"""How far a tournament has come, and what is to be played next. It all follows from results."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain

from cardhall.engine.core.messages import Message
from cardhall.tournaments.config.tournament import MAX_DEALS
from cardhall.tournaments.results.sprt import BATCH, Sprt, run_sprt
from cardhall.tournaments.results.tally import Results
from cardhall.tournaments.scheduling.bracket import advancing, lay_out_bracket
from cardhall.tournaments.scheduling.pairings import count_tables, lay_out
from cardhall.tournaments.scheduling.plan import Plan
from cardhall.tournaments.scheduling.schedule import Fixture, Stage, opening_stages


@dataclass(frozen=True)
class Tie:
    name: Message
    lines: list[int]
    stage: Stage | None
    """None until its entrants are known."""
    games: int
    entrants: list[int]
    """Those known so far, the better seed first."""


class Progress:
    """A snapshot: make a new one when there are new results."""

    def __init__(self, plan: Plan, results: Results, opening: list[Stage] | None = None) -> None:
        self.plan, self.results = plan, results
        self.opening = opening or opening_stages(plan)
        self.stages = list(self.opening)
        self.bracket: list[list[Tie]] = []
        self.byes: list[dict[int, int | None]] = []
        """By round, the lines that sit it out, each with its entrant once that is known."""
        self.seeds: list[int] = []
        """A knock-out's entrants, best first, once its groups are over."""
        self.out: list[int] = []
        """Those who have no more games in it, best first."""
        self.places: list[int] = []
        """A finished knock-out's entrants, champion first."""
        self.sprt: Sprt | None = None
        self.total = sum(stage.games for stage in self.stages)
        if plan.kind == "knockout":
            self._follow_bracket()
        elif plan.sprt_margin:
            self._follow_sprt(plan.sprt_margin)

    def again(self) -> "Progress":
        return Progress(self.plan, self.results, self.opening)

    @property
    def played(self) -> int:
        return sum(map(self.results.played, self.stages))

    def is_over(self, stage: Stage) -> bool:
        return self.results.played(stage) == stage.games

    def fixtures(self) -> Iterator[Fixture]:
        """The games that can be played before any more results are in."""
        for stage in self.stages:
            yield from (each for each in stage.fixtures() if not self.results.has(each))

    def _follow_sprt(self, margin: float) -> None:
        duel, shares = self.stages[0], list[float]()
        for table, deal, wins in self.results.wins(duel):
            if deal != len(shares):
                break
            shares.append(wins[0] / len(table))
        self.sprt = run_sprt(shares, 1 / self.plan.seats, margin)
        reach = self.sprt.deals if self.sprt.verdict else self.sprt.deals + BATCH
        self.stages = [replace(duel, deals=duel.deals[:reach])]
        if self.sprt.verdict:
            self.total = self.stages[0].games

    def _follow_bracket(self) -> None:
        plan = self.plan
        qualifiers = sum(len(group.entrants[: plan.advance]) for group in self.opening)
        seeds = self._seeds() if all(map(self.is_over, self.opening)) else []
        holders, out = dict(enumerate(seeds[:qualifiers])), seeds[qualifiers:]
        rounds = lay_out_bracket(qualifiers, plan.seats)
        for number, lines_of_ties in enumerate(rounds, start=1):
            waiting = set(chain(*chain(*rounds[number:]))) - set(chain(*lines_of_ties))
            self.byes.append({line: holders.get(line) for line in sorted(waiting)})
            final = number == len(rounds)
            ties = []
            for index, lines in enumerate(lines_of_ties, start=1):
                known = [holders.pop(line) for line in lines if line in holders]
                place = f"{number}.{index}"
                name = Message("Final") if final else Message("Tie {number}", number=place)
                ties.append(self._tie(name, number, lines, sorted(known, key=seeds.index)))
            self.bracket.append(ties)
            self.stages += [tie.stage for tie in ties if tie.stage]
            self.total += sum(tie.games for tie in ties)
            out = self._settle(ties, holders, final) + out
        self.seeds, self.out = seeds, out
        if len(out) == len(plan.entrants):
            self.places = out

    def _settle(self, ties: list[Tie], holders: dict[int, int], final: bool) -> list[int]:
        """Gives each decided tie's best lines to its winners. Returns the rest, best first."""
        stages = {tie.name: tie.stage for tie in ties if tie.stage and self.is_over(tie.stage)}
        tally = self.results.tally(stages.values())
        losers = []
        for tie in ties:
            if tie.name in stages:
                ranked = tally.ranked(stages[tie.name].entrants)
                through = 0 if final else advancing(len(ranked))
                holders.update(zip(tie.lines, ranked[:through], strict=False))
                losers += ranked[through:]
        return tally.ranked(losers)

    def _seeds(self) -> list[int]:
        """Every entrant: by place in its group, then as within a group."""
        tally = self.results.tally(self.opening)
        place = {
            entrant: place
            for group in self.opening
            for place, entrant in enumerate(tally.ranked(group.entrants))
        }
        return sorted(tally.ranked(sorted(place)), key=place.__getitem__)

    def _tie(self, name: Message, number: int, lines: list[int], entrants: list[int]) -> Tie:
        plan = self.plan
        # Each round has deals of its own: bots that met before would only repeat their games.
        deals = range(number * MAX_DEALS, number * MAX_DEALS + (plan.tie_deals or plan.deals))
        rotations = plan.seats if plan.rotates else 1
        games = len(deals) * rotations * count_tables(len(lines), plan.seats)
        if len(entrants) < len(lines):
            return Tie(name, lines, None, games, entrants)
        rounds = lay_out(entrants, plan.seats, None, plan.seed)
        return Tie(name, lines, Stage(name, entrants, rounds, deals, plan.rotates), games, entrants)


def total_games(plan: Plan) -> int:
    """As `Progress.total` before the first game, but without laying out any table."""
    games = plan.opening_tables * (plan.seats if plan.rotates else 1) * plan.deals
    if plan.kind != "knockout":
        return games
    qualifiers = sum(len(group[: plan.advance]) for group in plan.grouped())
    ties = chain(*lay_out_bracket(qualifiers, plan.seats))
    tables = sum(count_tables(len(tie), plan.seats) for tie in ties)
    return games + tables * plan.seats * (plan.tie_deals or plan.deals)
