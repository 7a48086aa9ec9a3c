"""The actions that a search tries in Primo. Of equivalent actions, only one is listed."""

from collections.abc import Collection
from typing import Final, final

from cardhall.engine import Action
from cardhall.engine.games.primo import legality
from cardhall.engine.games.primo.actions import (
    BARE_TOP,
    END,
    MOVES,
    PLAYS,
    TAKES,
    End,
    Exchange,
    Move,
)
from cardhall.engine.games.primo.cards import HIGHEST, TAKE, TOP, Card, Row
from cardhall.engine.games.primo.fitting import FITTINGS, Fitting, has
from cardhall.engine.games.primo.rules import MOVES_PER_TURN
from cardhall.engine.games.primo.state import PrimoState

SHORTCUTS: Final = {
    "few_exchanges": "Part of the hand is exchanged only if there is almost nothing else to do.",
    "freeing_moves": "Only moves that help to free a slot for a card in hand are tried.",
    "one_row": "A card is laid under only one of the rows that it fits, and on only one slot.",
    "uses_slot": "A turn that has moved a row does not end while the hand could fill a slot.",
}
"""The ways in which a search may leave out legal actions. `master` takes all of them."""
KEPT_SHORTCUTS: Final = ("freeing_moves", "one_row", "uses_slot")
"""The shortcuts that `grandmaster` takes, since they cost little for the time that they save."""


@final
class Shortlist:
    """A source of the actions that a search with a network tries, given its shortcuts."""

    def __init__(self, shortcuts: Collection[str]) -> None:
        self._few_exchanges = "few_exchanges" in shortcuts
        self._freeing_moves = "freeing_moves" in shortcuts
        self._one_row = "one_row" in shortcuts
        self._uses_slot = "uses_slot" in shortcuts

    def candidates(self, state: PrimoState, last: Action | None) -> list[Action]:
        """Lists the actions that a search should try, the most promising first.

        The order matters, since a search that runs out of nodes never reaches the last ones.
        """
        hand, actions = state.hand, progress(state)
        little_to_do = len(actions) <= 1 and TAKE not in hand
        if not self._one_row:
            actions += [play for play in legality.plays(state) if play not in actions]
        if not self._freeing_moves:
            actions += [move for move in legality.moves(state) if move not in actions]
        if TOP in hand:
            actions.append(BARE_TOP)
        if _exchange_helps(state):
            if not self._few_exchanges:
                actions += legality.exchanges(state)[::-1]
            else:
                actions += legality.exchanges(state) if little_to_do else [Exchange(hand)]
        if not (self._uses_slot and has_slot_to_use(state)):
            actions.append(END)
        return actions


def quick_candidates(state: PrimoState, last: Action | None) -> list[Action]:
    """Lists the few actions that differ in ways that simple features or playouts can tell."""
    actions = progress(state)
    if TOP in state.hand:
        actions.append(BARE_TOP)
    # There is no pass beside an exchange, since it keeps a hand that has just proved useless.
    actions.append(Exchange(state.hand) if _exchange_helps(state) else END)
    return actions


def ends_turn(state: PrimoState, action: Action) -> bool:
    return isinstance(action, (End, Exchange))


def has_slot_to_use(state: PrimoState) -> bool:
    """Tells whether this turn has moved a row, and left an empty slot that the hand can use.

    The turn should not end then, since that would only give the slot to the next player.
    """
    hand = state.hand
    return state.moves > 0 and () in state.rows and (TAKE in hand or _numbers(hand) > 0)


def progress(state: PrimoState) -> list[Action]:
    """Lists the Tops, plays and Takes, and the moves that make room for a card."""
    fitting, hand = FITTINGS[state.rules.colours], state.hand
    may_take = TAKE in hand
    actions: list[Action] = [*legality.tops(state)]
    if state.moves < MOVES_PER_TURN and (may_take or _numbers(hand) > state.rows.count(())):
        actions += _moves(state, fitting, may_take)
    actions += _plays(state, fitting, may_take)
    if may_take:
        actions += TAKES
    return actions


def _exchange_helps(state: PrimoState) -> bool:
    return legality.may_exchange(state) and state.pile_size > 0


def _numbers(hand: tuple[Card, ...]) -> int:
    return sum(card.number > 0 for card in hand)


def _plays(state: PrimoState, fitting: Fitting, may_take: bool) -> list[Action]:
    """Lists the ways to lay a card, with only one of the rows that it fits under.

    The other rows are equivalent, since a move can take the card across later.
    """
    any_colour = state.rules.colours == "any"
    empty = [slot for slot, row in enumerate(state.rows) if not row]
    # One empty slot is as good as another, except with a Take in hand. That hands out the outermost
    # heads, so the leftmost and the rightmost slot are both tried.
    slots = empty[:1]
    if may_take and len(empty) > 1:
        slots.append(empty[-1])
    under_rows: list[Action] = []
    on_slots: list[Action] = []
    playable, previous = fitting.playable(state.rows), 0
    for card in state.hand:
        kind = card.number if any_colour else card.order
        if has(playable, card) and kind != previous:
            for slot, row in enumerate(state.rows):
                if row and fitting.fits(card, row[-1]):
                    under_rows.append(PLAYS[card.order][slot])
                    break
            for slot in slots:
                on_slots.append(PLAYS[card.order][slot])
        previous = kind
    return under_rows + on_slots[::-1]


def _moves(state: PrimoState, fitting: Fitting, may_take: bool) -> list[Action]:
    """Lists the moves that help to free a slot.

    A move can free one at once, work towards a complete row, or leave a single card for a Take to
    remove.
    """
    rows = state.rows
    found: list[Action] = []
    for source, moved in enumerate(rows):
        if not moved:
            continue
        for slot, row in enumerate(rows):
            if row and fitting.fits(moved[0], row[-1]):
                found.append(MOVES[source][slot])
                break
        if may_take and len(moved) > 1 and _could_be_taken(state, source):
            for slot, row in enumerate(rows):
                if len(row) > 1 and fitting.fits(moved[1], row[-1]):
                    found.append(MOVES[source][slot])
                    break
    step = towards_complete_row(rows, fitting)
    if step is not None and step not in found:
        found.append(step)
    return found


def _could_be_taken(state: PrimoState, source: int) -> bool:
    """Tells whether a Take from the left or from the right would reach the row `source`."""
    before = after = 0
    for slot, row in enumerate(state.rows):
        if row and slot < source:
            before += 1
        elif row and slot > source:
            after += 1
    return min(before, after) < state.players - 1


def towards_complete_row(rows: list[Row], fitting: Fitting) -> Move | None:
    """Returns the first move of a series that completes a row from 13 to 1, or None."""
    target = -1
    for slot, row in enumerate(rows):
        if row and row[0].number == HIGHEST and (target < 0 or len(row) > len(rows[target])):
            target = slot
    if target < 0:
        return None
    first, tail = None, rows[target]
    while tail[-1].number > 1:
        source = -1
        for slot, row in enumerate(rows):
            fits = fitting.cut(row, tail) is not None
            if fits and (source < 0 or row[-1].number < rows[source][-1].number):
                source = slot
        if source < 0:
            return None
        first, tail = first or MOVES[source][target], rows[source]
    return first
