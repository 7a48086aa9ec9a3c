"""The actions that a search tries in Primo. Of equivalent actions, only one is listed."""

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
from cardhall.engine.games.primo.fitting import FITTINGS, Fitting, has, number
from cardhall.engine.games.primo.rules import MOVES_PER_TURN
from cardhall.engine.games.primo.state import PrimoState


def candidates(state: PrimoState, thorough: bool, last: Action | None) -> list[Action]:
    """Lists the actions that a search should try, the most promising first.

    The order matters, since a search that runs out of nodes never reaches the last ones.
    """
    fitting, hand = FITTINGS[state.rules.colours], state.hand
    may_take = TAKE in hand
    actions: list[Action] = [*legality.tops(state)]
    if state.moves < MOVES_PER_TURN and (may_take or _numbers(hand) > state.rows.count(())):
        actions += _moves(state, fitting, may_take)
    actions += _plays(state, fitting, may_take)
    if may_take:
        actions += TAKES
    little_to_do = len(actions) <= 1 and not may_take
    if TOP in hand:
        actions.append(BARE_TOP)
    exchanges = legality.may_exchange(state) and state.pile_size > 0
    if exchanges:
        actions += legality.exchanges(state) if little_to_do and thorough else [Exchange(hand)]
    # A thorough search does not end the turn while it has a slot to use. A quick one does not pass
    # if it can exchange, because a pass keeps a hand that has just proved useless.
    skips_end = has_slot_to_use(state) if thorough else exchanges
    if not skips_end:
        actions.append(END)
    return actions


def ends_turn(state: PrimoState, action: Action) -> bool:
    return isinstance(action, (End, Exchange))


def has_slot_to_use(state: PrimoState) -> bool:
    """Tells whether this turn has moved a row, and left an empty slot that the hand can use.

    The turn should not end then, since that would only give the slot to the next player.
    """
    hand = state.hand
    return state.moves > 0 and () in state.rows and (TAKE in hand or _numbers(hand) > 0)


def _numbers(hand: tuple[Card, ...]) -> int:
    return sum(number(card) > 0 for card in hand)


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
        kind = number(card) if any_colour else card
        if has(playable, card) and kind != previous:
            for slot, row in enumerate(state.rows):
                if row and fitting.fits(card, row[-1]):
                    under_rows.append(PLAYS[card][slot])
                    break
            for slot in slots:
                on_slots.append(PLAYS[card][slot])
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
        if row and number(row[0]) == HIGHEST and (target < 0 or len(row) > len(rows[target])):
            target = slot
    if target < 0:
        return None
    first, tail = None, rows[target]
    while number(tail[-1]) > 1:
        source = -1
        for slot, row in enumerate(rows):
            fits = fitting.cut(row, tail) is not None
            if fits and (source < 0 or number(row[-1]) < number(rows[source][-1])):
                source = slot
        if source < 0:
            return None
        first, tail = first or MOVES[source][target], rows[source]
    return first
