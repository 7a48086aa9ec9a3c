"""The content of the exports, as rows. No export has a bot's path or any of its source."""

from collections.abc import Sequence

from cardhall.ai.bots import BUILT_IN
from cardhall.engine.core.values import spell
from cardhall.engine.games import GAMES
from cardhall.tournaments.export.formats import Rows
from cardhall.tournaments.results.games import ListedGame
from cardhall.tournaments.results.report import Report
from cardhall.tournaments.scheduling.entrant import Entrant
from cardhall.tournaments.scheduling.plan import Plan
from cardhall.tournaments.scheduling.schedule import deal_seed
from cardhall.tournaments.storage.paths import path_parts

_GAME = ("id", "round", "deal", "seed")


def standings(report: Report) -> Rows:
    yield [
        *("place", "bot", "games", "win_share", "mean_score"),
        *("rating", "rating_low", "rating_high", "faults"),
    ]
    for place, standing in enumerate(report.standings, start=1):
        # Adding 0.0 turns -0.0 into 0.0.
        score = "" if standing.mean_score is None else round(standing.mean_score, 2) + 0.0
        yield [
            *(place, standing.bot, standing.games, round(standing.win_share, 4), score),
            *(standing.rating, *standing.rating_interval, standing.faults),
        ]


def cross_table(report: Report) -> Rows:
    yield ["bot", *(standing.bot for standing in report.standings)]
    for one in report.standings:
        shares = (
            report.cross_table.get((one.entrant, other.entrant)) for other in report.standings
        )
        yield [one.bot, *("" if share is None else f"{share:.0%}" for share in shares)]


def games(plan: Plan, listed: Sequence[ListedGame]) -> Rows:
    names, by_seat = plan.labels, ("bot", "score", "share")
    columns = [f"{what}_{seat}" for seat in range(plan.seats) for what in by_seat]
    yield [*_GAME, *columns, "fault_seat", "fault_kind"]
    for entry in listed:
        row, fault = _game(plan, entry), entry.game.fault
        for seat in range(plan.seats):
            row += _seat(names, entry, seat)
        yield [*row, fault.seat, fault.kind] if fault else [*row, "", ""]


def seats(plan: Plan, listed: Sequence[ListedGame]) -> Rows:
    names = plan.labels
    yield [*_GAME, "seat", "bot", "score", "share", "turns", "fault"]
    for entry in listed:
        row, fault = _game(plan, entry), entry.game.fault
        for seat in range(plan.seats):
            own_fault = fault.kind if fault and fault.seat == seat else ""
            yield [*row, seat, *_seat(names, entry, seat), entry.game.turns, own_fault]


def settings(plan: Plan) -> list[tuple[str, object]]:
    game, knockout = GAMES[plan.game], plan.kind == "knockout"
    found: dict[str, object] = {
        "Game": game.title,
        "Format": plan.kind,
        "Seats": plan.seats,
        "Deals for each table": plan.deals,
        "Seed": plan.seed,
        "Seconds for an action": plan.move_seconds and f"{plan.move_seconds:g}",
        "Tables sampled": plan.tables,
        "Groups": plan.groups if knockout else None,
        "Through from each group": plan.advance,
        "Deals for each tie": plan.tie_deals,
        "SPRT margin": plan.sprt_margin,
    }
    found |= {
        option.label: spell(plan.rules[name]) for name, option in game.rules.options().items()
    }
    found["Could not be loaded"] = ", ".join(plan.skipped) or None
    found["Withdrawn"] = ", ".join(n for n in plan.withdrawn if n not in plan.skipped) or None
    return [(name, value) for name, value in found.items() if value is not None]


def entrants(plan: Plan) -> Rows:
    yield ["bot", "strategy", "parameters"]
    for name, entrant in zip(plan.labels, plan.entrants, strict=True):
        values = ", ".join(f"{key} = {value}" for key, value in parameters(entrant).items())
        yield [name, strategy(entrant), values]


def strategy(entrant: Entrant) -> str:
    return entrant.strategy if entrant.strategy in BUILT_IN else "its own code"


def parameters(entrant: Entrant) -> dict[str, str]:
    """Returns a bot's parameters as text. Any value that may be a path loses its folders."""
    return {
        name: path_parts(value.rstrip("/\\"))[-1] if isinstance(value, str) else spell(value)
        for name, value in entrant.parameters.items()
        if value != ""
    }


def _game(plan: Plan, listed: ListedGame) -> list[object]:
    game = listed.game
    return [game.id, listed.round, game.deal, deal_seed(plan.seed, game.deal)]


def _seat(names: list[str], listed: ListedGame, seat: int) -> list[object]:
    game = listed.game
    share = round(game.outcome.share(seat), 4)
    return [names[game.entrants[seat]], game.outcome.scores[seat], share]
