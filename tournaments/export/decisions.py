"""The rows of decisions.csv, which replays a tournament's games one at a time."""

from collections.abc import Iterator, Sequence

from cardhall.engine import Record, new_game
from cardhall.engine.core.errors import located
from cardhall.engine.games import find_game
from cardhall.tournaments.export.formats import Rows
from cardhall.tournaments.results.folder import Folder
from cardhall.tournaments.results.games import ListedGame, with_records
from cardhall.tournaments.scheduling.plan import Plan


def decisions(folder: Folder, plan: Plan, games: Sequence[ListedGame]) -> Rows:
    """Yields a row for each action of these games, with what its seat saw and how it fared."""
    any_view = new_game(plan.game, plan.seats, 0, plan.rules).view(0)
    yield [
        *("id", "deal", "step", "turn", "seat", "bot", "kind", "action", "hand", "hand_size"),
        *find_game(plan.game).columns(any_view),
        *("stand_in", "score", "share"),
    ]
    for place, listed, record in with_records(games, folder.records(plan)):
        with located(place):
            yield from _rows_of(record, listed, plan.labels)


def _rows_of(record: Record, listed: ListedGame, names: list[str]) -> Iterator[list[object]]:
    game, columns = listed.game, find_game(record.game).columns
    stand_ins = {fault.seat: fault.step for fault in game.faults if fault.step is not None}
    turn, on_turn = -1, None
    for number, view, action in record.steps():
        seat = view.to_move
        if view.turn != on_turn:
            turn, on_turn = turn + 1, view.turn
        yield [
            *(game.id, game.deal, number, turn, seat, names[game.entrants[seat]]),
            *(action.kind, str(action), " ".join(map(str, view.hand)), len(view.hand)),
            *columns(view).values(),
            int(seat in stand_ins and number >= stand_ins[seat]),
            *(game.outcome.scores[seat], round(game.outcome.share(seat), 4)),
        ]
