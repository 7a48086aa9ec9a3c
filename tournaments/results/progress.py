"""Works out from the results how far a tournament has come, and what is to be played next."""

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
    """One match of a knock-out round, from which the better half of the entrants advances."""

    name: Message
    lines: list[int]
    """The lines of the bracket that meet in this match."""
    stage: Stage | None
    """The schedule of the match, or None until all its entrants are known."""
    games: int
    entrants: list[int]
    """The entrants that are known so far, the better seed first."""


class Progress:
    """A snapshot of a tournament's state. `again` makes a new one after new results."""

    def __init__(self, plan: Plan, results: Results, opening: list[Stage] | None = None) -> None:
        self.plan, self.results = plan, results
        self.opening = opening or opening_stages(plan)
        """The stages that depend on no result, such as the groups of a knock-out."""
        self.stages = list(self.opening)
        self.bracket: list[list[Tie]] = []
        self.byes: list[dict[int, int | None]] = []
        """For each round, the bracket's lines that have a bye, each with its entrant if known."""
        self.seeds: list[int] = []
        """A knock-out's entrants in the order of their seeding, once its groups are over."""
        self.out: list[int] = []
        """The entrants who have no more games in the knock-out, best first."""
        self.places: list[int] = []
        """The final ranking of a knock-out, champion first. It is empty until the end."""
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
        """Yields the unplayed games that can be played without waiting for more results."""
        for stage in self.stages:
            yield from (fixture for fixture in stage.fixtures() if not self.results.has(fixture))

    def _follow_sprt(self, margin: float) -> None:
        """Limits a duel to the deals that its sequential test has used, or needs next."""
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
        """Fills in a knock-out's bracket as far as the results decide it."""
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
        """Moves the winners of each finished tie onto its best lines in `holders`.

        Returns the entrants who do not advance, best first.
        """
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
        """Ranks all entrants by their place in their group, and then by their results."""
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
    """Counts all the games of a plan, quickly and without scheduling any of them."""
    games = plan.opening_tables * (plan.seats if plan.rotates else 1) * plan.deals
    if plan.kind != "knockout":
        return games
    qualifiers = sum(len(group[: plan.advance]) for group in plan.grouped())
    ties = chain(*lay_out_bracket(qualifiers, plan.seats))
    tables = sum(count_tables(len(tie), plan.seats) for tie in ties)
    return games + tables * plan.seats * (plan.tie_deals or plan.deals)
