"""Sets up a tuning, for the lab and for `cardhall tune`: what to search, and on how many games."""

import math
from collections.abc import Sequence
from dataclasses import replace

from cardhall.ai.games import TACTICS
from cardhall.ai.hosting.spec import BotSpec
from cardhall.engine import BadInput
from cardhall.engine.core.options import Rules
from cardhall.tournaments.scheduling.entrant import Entrant
from cardhall.tournaments.scheduling.plan import Plan
from cardhall.tournaments.tuning.search_space import axes
from cardhall.tournaments.tuning.tuner import Outline, Tuning, population_size

_USUAL_MINUTES = 10
_USUAL_GENERATIONS = 12
_TEST_PART = 0.25
_FEWEST_TEST_DEALS = 10


def plan_tuning(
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
) -> Tuning:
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
    a_deal = population_size(found) * seats
    for_search = games - max(int(games * _TEST_PART), _FEWEST_TEST_DEALS * seats)
    deals = deals or max(1, for_search // (a_deal * _USUAL_GENERATIONS))
    generations = for_search // (a_deal * deals)
    if generations < 1:
        least = max(a_deal * deals + _FEWEST_TEST_DEALS * seats, a_deal * deals / (1 - _TEST_PART))
        raise BadInput(
            "This tuning needs at least {least:,} games, not {games:,}.",
            least=math.ceil(least),
            games=games,
        )
    outline = Outline(
        duel=replace(duel, deals=deals),
        parameters=[axis.name for axis in found],
        generations=generations,
        test_deals=(games - generations * deals * a_deal) // seats,
    )
    return Tuning(outline, start, opponent, found, move_seconds)
