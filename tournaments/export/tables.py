"""The content of the exports, as rows. No export has a bot's path or any of its source."""

from collections.abc import Iterable, Sequence

from cardhall.ai.bots import BUILT_IN
from cardhall.tournaments.export.formats import Rows
from cardhall.tournaments.results.games import ListedGame
from cardhall.tournaments.results.report import Report
from cardhall.tournaments.results.settings import in_words
from cardhall.tournaments.results.tie_breaks import TieBreak, score_decimals
from cardhall.tournaments.scheduling.entrant import Entrant
from cardhall.tournaments.scheduling.plan import Plan
from cardhall.tournaments.scheduling.schedule import deal_seed
from cardhall.tournaments.storage.paths import path_parts

_GAME = ("id", "round", "deal", "seed")


def standings(report: Report) -> Rows:
    yield [
        *("place", "bot", "games", "win_share", "mean_score"),
        *("rating", "rating_low", "rating_high", "faults", "tie_break"),
    ]
    for place, standing in enumerate(report.standings, start=1):
        yield [
            *(place, standing.bot, standing.games, round(standing.win_share, 4)),
            _score(standing.mean_score, report.tie_breaks),
            *(standing.rating, *standing.rating_interval, standing.faults),
            _tie_break(standing.bot, report.tie_breaks),
        ]


def bracket(report: Report) -> Rows:
    """Yields a row for each bot in each group and tie of a knock-out that has a result."""
    yield [
        *("stage", "place", "bot", "games", "wins", "win_share", "mean_score"),
        *("faults", "advances", "tie_break"),
    ]
    for stage in report.stages:
        for place, placing in enumerate(stage.placings, start=1):
            share = "" if placing.win_share is None else round(placing.win_share, 4)
            yield [
                *(str(stage.name), place, placing.bot, placing.games, round(placing.wins, 4)),
                *(share, _score(placing.mean_score, stage.tie_breaks), placing.faults),
                str(in_words(placing.advances)) if stage.is_decided else "",
                _tie_break(placing.bot, stage.tie_breaks),
            ]


def pairings(report: Report) -> Rows:
    yield ["stage", "bot", "opponent", "games", "ahead"]
    names = report.plan.labels
    for table in report.cross_tables:
        for one, other, pair in table.met():
            stage = str(table.name or "")
            yield [stage, names[one], names[other], pair.games, round(pair.ahead, 4)]


def games(plan: Plan, listed: Sequence[ListedGame], seed: int | None) -> Rows:
    """Yields a row for each game. Without the tournament's `seed`, the seeds are left empty."""
    names, by_seat = plan.labels, ("bot", "score", "share")
    columns = [f"{what}_{seat}" for seat in range(plan.seats) for what in by_seat]
    yield [*_GAME, *columns, "fault_seat", "fault_kind", "stage"]
    for entry in listed:
        row, fault = _game(entry, seed), entry.game.fault
        for seat in range(plan.seats):
            row += _seat(names, entry, seat)
        row += [fault.seat, fault.kind] if fault else ["", ""]
        yield [*row, _stage(plan, entry)]


def seats(plan: Plan, listed: Sequence[ListedGame], seed: int | None) -> Rows:
    """Yields a row for each seat of each game. `seed` works as it does for `games`."""
    names = plan.labels
    yield [*_GAME, "seat", "bot", "score", "share", "turns", "fault", "stage", "counted_score"]
    for entry in listed:
        row, stage = _game(entry, seed), _stage(plan, entry)
        for seat in range(plan.seats):
            own_fault = fault.kind if (fault := entry.game.fault_of(seat)) else ""
            counted = entry.game.counted_scores[seat]
            rest = [entry.game.turns, own_fault, stage, "" if counted is None else counted]
            yield [*row, seat, *_seat(names, entry, seat), *rest]


def with_status(rows: Rows, report: Report) -> Rows:
    """Adds a column that says whether the run has finished, since CSV has no place for a note."""
    status = (
        "finished" if report.finished else f"unfinished: {report.played} of {report.total} games"
    )
    for number, row in enumerate(rows):
        yield [*row, status if number else "status"]


def strategy(entrant: Entrant) -> str:
    return entrant.strategy if entrant.strategy in BUILT_IN else "its own code"


def parameters(entrant: Entrant, game: str) -> list[tuple[str, str]]:
    """Returns a label and a text for each of a bot's parameters.

    A plug-in's parameters go by their names, since its code is not run to get their labels. Any
    value that may be a path loses its folders.
    """
    declared = BUILT_IN[entrant.strategy].parameters(game) if entrant.strategy in BUILT_IN else {}
    labels = {name: f"{each.label} ({name})" for name, each in declared.items() if each.label}
    return [
        (
            labels.get(name, name),
            path_parts(value.rstrip("/\\"))[-1] if isinstance(value, str) else str(in_words(value)),
        )
        for name, value in entrant.parameters.items()
        if value != ""
    ]


def _score(mean: float | None, tie_breaks: Sequence[TieBreak]) -> float | str:
    # Adding 0.0 turns -0.0 into 0.0.
    return "" if mean is None else round(mean, max(2, score_decimals(tie_breaks))) + 0.0


def _tie_break(bot: str | None, tie_breaks: Iterable[TieBreak]) -> str:
    """Returns what put a bot ahead of the next one, or an empty text if they were not level."""
    return next((tie_break.by for tie_break in tie_breaks if tie_break.ahead == bot), "")


def _stage(plan: Plan, listed: ListedGame) -> str:
    return str(listed.stage.name) if plan.kind == "knockout" else ""


def _game(listed: ListedGame, seed: int | None) -> list[object]:
    game = listed.game
    return [game.id, listed.round, game.deal, "" if seed is None else deal_seed(seed, game.deal)]


def _seat(names: list[str], listed: ListedGame, seat: int) -> list[object]:
    game = listed.game
    share = round(game.outcome.share(seat), 4)
    return [names[game.entrants[seat]], game.outcome.scores[seat], share]
