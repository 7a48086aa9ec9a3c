"""Infers from an opponent's last turns which cards they probably hold in Primo."""

from collections.abc import Callable
from typing import Final

from cardhall.ai.games.primo.encoder import KINDS
from cardhall.ai.search.beliefs import after_drawing, after_keeping
from cardhall.engine.games.primo.cards import HIGHEST, TAKE, TOP, Card, Row
from cardhall.engine.games.primo.events import PrimoEvent
from cardhall.engine.games.primo.fitting import FITTINGS, Fitting, has, number
from cardhall.engine.games.primo.state import PrimoState
from cardhall.engine.games.primo.view import PrimoView

_TURNS: Final = 3
"""The number of an opponent's turns to look back on. Few cards stay in a hand for longer."""
_KEEPING: Final = {
    "end": (0.3, 0.5, 0.7, 1.75, 1.4, 0.7, 2.4),
    "pass": (0.15, 1.2, 1.2, 0.8, 1.0, 0.25, 4.0),
    "exchange": (1.0, 0.2, 2.4, 0.9, 0.35, 2.5, 0.1),
}
"""For each way to end a turn, how much likelier than by chance `master` keeps each sort of card.

The sorts are: a card that fits under a row, a 13, one that fits above a row, one that would fit
after one more card, any other number, a Top and a Take. The figures were counted in 200 games of
self-play at two and four seats.
"""


def odds(view: PrimoView, seat: int) -> list[float]:
    """Returns how much likelier than by chance `seat` holds each card, given its last turns."""
    fitting, unseen = FITTINGS[view.rules.colours], [0] * KINDS
    for card in view.unseen:
        unseen[card] += 1
    found = [1.0] * KINDS
    for ending, rows, drawn in reversed(_last_turns(view, seat)):
        found = after_keeping(found, _keeping(ending, rows, fitting), unseen)
        found = after_drawing(found, drawn, view.hand_sizes[seat])
    return found


def likelihood(view: PrimoView) -> Callable[[PrimoState], float]:
    """Returns a function that weighs a sampled state by how likely the next player's hand is.

    Other hands are ignored. No search looks further, and more factors would leave fewer samples
    with any weight.
    """
    following = (view.to_move + 1) % view.players
    by_card = odds(view, following)

    def weight(world: PrimoState) -> float:
        product = 1.0
        for card in world.hands[following]:
            product *= by_card[card]
        return product

    return weight


def _last_turns(view: PrimoView, seat: int) -> list[tuple[str, list[Row], int]]:
    """Lists a seat's last turns, latest first, as (how it ended, rows left, cards drawn)."""
    rows, drawn, turns = list(view.rows), 0, []
    for event in view.events[::-1]:
        if event.seat == seat and event.kind == "draw":
            drawn = event.count
        elif event.seat == seat and event.kind in _KEEPING:
            turns.append((event.kind, rows.copy(), drawn))
            if len(turns) == _TURNS:
                break
            drawn = 0
        elif event.cards and event.row >= 0:
            _take_back(event, rows)
    return turns


def _take_back(event: PrimoEvent, rows: list[Row]) -> None:
    """Undoes an event's effect on `rows`, in place."""
    kind, row = event.kind, rows[event.row]
    cards: tuple[Card, ...] = event.cards
    if kind == "move":
        rows[event.source] += cards
    if kind in ("play", "move"):
        rows[event.row] = row[: -len(cards)]
    else:  # cards came in at the head, or left from there
        rows[event.row] = row[len(cards) :] if kind == "top" else cards + row


def _keeping(ending: str, rows: list[Row], fitting: Fitting) -> list[float]:
    """Returns for each card how likely a player is to keep it, who leaves these rows behind."""
    fits, thirteen, above, near, other, top, take = _KEEPING[ending]
    playable, heads, ends = fitting.playable(rows), 0, 0
    for row in rows:
        if row:
            heads |= 1 << number(row[0])
            ends |= 1 << number(row[-1])
    keeping = [other] * KINDS
    for card in range(1, 2 * HIGHEST + 1):
        value = number(card)
        if has(playable, card):
            keeping[card] = fits
        elif value == HIGHEST:
            keeping[card] = thirteen
        elif has(heads, value - 1):
            keeping[card] = above
        elif has(ends, value + 2):
            keeping[card] = near
    keeping[TOP], keeping[TAKE] = top, take
    return keeping
