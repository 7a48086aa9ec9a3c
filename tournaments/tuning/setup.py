"""Sets up a tuning, for the lab and for `cardhall tune`: what to search, and on how many games."""

import math
from collections.abc import Sequence
from dataclasses import replace

from cardhall.ai.games import TACTICS
from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import BadInput
from cardhall.engine.core.options import Rules
from cardhall.tournaments.config.tournament import TournamentConfig
from cardhall.tournaments.scheduling.plan import make_plan
from cardhall.tournaments.tuning.plan import TuningPlan, usual_duel_deals
from cardhall.tournaments.tuning.search_space import axes
from cardhall.tournaments.tuning.tuner import Tuning, population_size

_USUAL_MINUTES = 10
_USUAL_GENERATIONS = 12
_TEST_PART = 0.25
_FEWEST_TEST_DEALS = 10


def plan_tuning(
    settings: TournamentConfig,
    rules: Rules,
    start: BotSpec,
    opponent: BotSpec,
    *,
    games: int | None = None,
    parameters: Sequence[str] = (),
) -> Tuning:
    """Plans a tuning, and divides the budget of `games` between the search and the final test.

    `settings` describes the tournament of one generation.
    """
    duel = make_plan("tuning", replace(settings, kind="duel"), [start, opponent], rules)
    game, seats = duel.game, duel.seats
    found = axes(start, game, parameters)
    games = games or TACTICS[game].games_a_minute * _USUAL_MINUTES
    a_deal = population_size(found) * seats
    for_search = games - max(int(games * _TEST_PART), _FEWEST_TEST_DEALS * seats)
    deals = settings.deals or max(1, for_search // (a_deal * _USUAL_GENERATIONS))
    generations = for_search // (a_deal * deals)
    if generations < 1:
        least = max(a_deal * deals + _FEWEST_TEST_DEALS * seats, a_deal * deals / (1 - _TEST_PART))
        raise BadInput(
            "This tuning needs at least {least:,} games, not {games:,}.",
            least=math.ceil(least),
            games=games,
        )
    test_deals = (games - generations * deals * a_deal) // seats
    plan = TuningPlan(
        duel=replace(duel, deals=deals),
        parameters=[axis.name for axis in found],
        generations=generations,
        test_deals=test_deals,
        duel_deals=usual_duel_deals(test_deals),
    )
    return Tuning(plan, start, opponent, found)
