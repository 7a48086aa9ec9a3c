"""Searches a bot's parameters with CMA-ES, and tests the winner on fresh deals.

Each generation is a tournament in a folder of its own. The search follows from the seed and their
results, so a run resumes by starting over and finding its games already played.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import fmean
from typing import Any

import numpy as np

from cardhall.ai.games import TACTICS
from cardhall.ai.spec import BotSpec
from cardhall.engine import BadInput
from cardhall.engine.fields import Fields
from cardhall.engine.options import Rules
from cardhall.tournaments.course import Course
from cardhall.tournaments.files import open_text, read_json, write_atomically
from cardhall.tournaments.folder import Folder, locked
from cardhall.tournaments.plan import Entrant, Plan
from cardhall.tournaments.report import report
from cardhall.tournaments.runner import Hall, Tournament, Watcher
from cardhall.tournaments.schedule import deal_seed
from cardhall.tournaments.search_space import Axis, axes
from cardhall.tournaments.sections import Section, Whole

FORMAT = 1
_USUAL_MINUTES = 10
_USUAL_GENERATIONS = 12
_TEST_PART = 0.25
_FEWEST_TEST_DEALS = 10


class Outline(Section):
    """The content of tuning.json."""

    format: Whole = FORMAT
    duel: Plan
    """The starting bot against the opponent, with the deals of one generation."""
    parameters: list[str]
    generations: Whole
    test_deals: Whole


@dataclass(frozen=True)
class Verdict:
    winner: BotSpec
    games: int
    gain: float
    """In win share over par, alone among copies of the starting bot."""
    interval: tuple[float, float]
    faults: int

    @property
    def confirmed(self) -> bool:
        return self.interval[0] > 0


@dataclass(frozen=True)
class Tuning:
    outline: Outline
    start: BotSpec
    opponent: BotSpec
    axes: Sequence[Axis]
    move_seconds: float

    @classmethod
    def set_up(
        cls,
        game: str,
        rules: Rules,
        start: BotSpec,
        opponent: BotSpec,
        *,
        seats: int,
        move_seconds: float,
        games: int | None = None,
        deals: int | None = None,
        seed: int = 1,
        parameters: Sequence[str] = (),
    ) -> "Tuning":
        """`games` is the budget for the search and the test together."""
        entrants = [Entrant.of(start, game), Entrant.of(opponent, game)]
        duel = Plan(
            name="tuning",
            kind="duel",
            game=game,
            rules=dict(rules),
            seats=seats,
            deals=1,
            seed=seed,
            entrants=entrants,
        )
        duel.check()
        found = axes(start, game, parameters)
        games = games or TACTICS[game].games_a_minute * _USUAL_MINUTES
        a_deal = _population(found) * seats
        for_search = games - max(int(games * _TEST_PART), _FEWEST_TEST_DEALS * seats)
        deals = deals or max(1, for_search // (a_deal * _USUAL_GENERATIONS))
        generations = for_search // (a_deal * deals)
        if generations < 1:
            least = max(
                a_deal * deals + _FEWEST_TEST_DEALS * seats, a_deal * deals / (1 - _TEST_PART)
            )
            raise BadInput(f"This tuning needs at least {math.ceil(least):,} games, not {games:,}.")
        outline = Outline(
            duel=duel.model_copy(update={"deals": deals}),
            parameters=[axis.name for axis in found],
            generations=generations,
            test_deals=(games - generations * deals * a_deal) // seats,
        )
        return cls(outline, start, opponent, found, move_seconds)

    @property
    def games_a_generation(self) -> int:
        return _population(self.axes) * self.outline.duel.deals * self.outline.duel.seats

    @property
    def games(self) -> int:
        outline = self.outline
        return (
            outline.generations * self.games_a_generation + outline.test_deals * outline.duel.seats
        )

    def run(
        self,
        path: Path,
        hall: Hall,
        watcher: Watcher,
        generation_ended: Callable[[int, float], object] = lambda number, share: None,
    ) -> Verdict | None:
        """Reports each generation's mean win share. Returns None if it was stopped."""
        from cmaes import CMA

        self._check(path)  # before the lock too, whose file would be a change
        with locked(path):
            self._check(path)
            write_atomically(path / "tuning.json", self.outline.model_dump_json(indent=2) + "\n")
            search = CMA(
                mean=np.zeros(len(self.axes)),
                sigma=1.0,
                bounds=np.array([axis.bounds for axis in self.axes]),
                seed=self.outline.duel.seed % 2**32,
                population_size=_population(self.axes),
            )
            for number in range(1, self.outline.generations + 1):
                points = [search.ask() for _ in range(search.population_size)]
                bots = [
                    self._at(point, f"candidate {n}") for n, point in enumerate(points, start=1)
                ]
                stage = self._stage(number, [*bots, self.opponent], kind="gauntlet")
                course = stage.run_in(hall, Folder(path / f"generation-{number}"), watcher)
                if watcher.stop.is_set():
                    return None
                tally = course.results.tally(course.heats)
                ranked = tally.ranked(range(len(points)))
                search.tell([(points[each], float(place)) for place, each in enumerate(ranked)])
                generation_ended(number, fmean(tally.totals[each].win_share for each in ranked))

            # The middle of the search, since the best candidate was mostly the luckiest.
            winner = self._at(search.mean, "winner")
            test = self._stage(0, [winner, self.start], deals=self.outline.test_deals)
            course = test.run_in(hall, Folder(path / "test"), watcher)
            return None if watcher.stop.is_set() else _verdict(winner, course)

    def _at(self, point: Any, name: str) -> BotSpec:
        values = {axis.name: axis.value(x) for axis, x in zip(self.axes, point, strict=True)}
        return replace(self.start.tuned(self.outline.duel.game, values), name=name)

    def _stage(self, number: int, bots: list[BotSpec], **changes: object) -> Tournament:
        """Each has deals of its own."""
        duel = self.outline.duel
        changes["seed"] = deal_seed(duel.seed, -1 - number)
        return Tournament(duel.with_bots(bots).model_copy(update=changes), bots, self.move_seconds)

    def _check(self, path: Path) -> None:
        if not (path / "tuning.json").exists():
            return
        with open_text(path / "tuning.json") as file:
            data = read_json(file)
            Fields(data, "tuning").check_format(FORMAT)
            stored, ours = Outline.read(data), self.outline
        differences = ours.duel.differences(Plan.from_json(data["duel"]))
        if ours.parameters != stored.parameters:
            differences.append(f"it tunes {', '.join(stored.parameters)}")
        budgets = [(each.duel.deals, each.generations, each.test_deals) for each in (ours, stored)]
        if budgets[0] != budgets[1]:
            differences.append("its budget of games or deals differs")
        if differences:
            raise BadInput(
                f"{path} holds another tuning: {'; '.join(differences)}. Choose a new folder."
            )


def _population(found: Sequence[Axis]) -> int:
    """The usual size for CMA-ES, and no fewer than eight, since win shares are noisy."""
    return max(8, 4 + int(3 * math.log(len(found))))


def _verdict(winner: BotSpec, course: Course) -> Verdict:
    result, par = report(course), 1 / course.plan.seats
    assert result.challenger
    low, high = result.challenger.win_share_interval
    faults = sum(each.faults for each in result.standings)
    gain = result.challenger.win_share - par
    return Verdict(winner, result.games, gain, (low - par, high - par), faults)
