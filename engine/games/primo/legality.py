"""Lists the legal actions of Primo, and explains why any other action is illegal."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from typing import TYPE_CHECKING, TypeAlias

from cardhall.engine.core.action import Action
from cardhall.engine.core.errors import IllegalAction, not_held
from cardhall.engine.games.primo.actions import (
    BARE_TOP,
    END,
    MOVES,
    PLAYS,
    TAKES,
    Exchange,
    Move,
    Play,
    Take,
    Top,
)
from cardhall.engine.games.primo.cards import HIGHEST, TAKE, TOP, Card
from cardhall.engine.games.primo.fitting import FITTINGS, Fitting, has, mask_of
from cardhall.engine.games.primo.reasons import PrimoReason
from cardhall.engine.games.primo.rules import MOVES_PER_TURN, SLOTS

if TYPE_CHECKING:
    from cardhall.engine.games.primo.state import PrimoState
    from cardhall.engine.games.primo.view import PrimoView

Table: TypeAlias = "PrimoState | PrimoView"
"""Either a full state or the view of the seat to move. Functions that take one may use only the
fields that both have, which mypy checks, so they cannot read a hidden card."""


def legal_actions(table: Table) -> list[Action]:
    actions: list[Action] = []
    actions += plays(table)
    actions += moves(table)
    held = mask_of(table.hand)
    if has(held, TOP):
        actions += tops(table)
        actions.append(BARE_TOP)
    if has(held, TAKE):
        actions += TAKES
    actions += exchanges(table)
    actions.append(END)
    return actions


def may_exchange(table: Table) -> bool:
    return not (table.laid or table.moves) and bool(table.hand)


def plays(table: Table) -> list[Play]:
    fitting, rows = FITTINGS[table.rules.colours], list(table.rows)
    playable, found, previous = fitting.playable(rows), [], None
    for card in table.hand:
        if card is not previous and has(playable, card):
            on_each = PLAYS[card.order]
            for slot, row in enumerate(rows):
                if not row or fitting.fits(card, row[-1]):
                    found.append(on_each[slot])
        previous = card
    return found


def moves(table: Table) -> list[Move]:
    if table.moves >= MOVES_PER_TURN:
        return []
    fitting, rows = FITTINGS[table.rules.colours], list(table.rows)
    ends = 0  # has the bit `1 << number` for the end of each row
    for row in rows:
        if row:
            ends |= 1 << row[-1].number
    found = []
    for source, moved in enumerate(rows):
        # A card of the row can go only under an end that is one higher.
        if moved and ends & ((4 << moved[0].number) - (2 << moved[-1].number)):
            highest, lowest = moved[0].number, moved[-1].number
            for slot, row in enumerate(rows):
                in_range = bool(row) and lowest < row[-1].number <= highest + 1
                if in_range and fitting.cut(moved, row) is not None:
                    found.append(MOVES[source][slot])
    return found


def tops(table: Table) -> list[Top]:
    """Lists the legal ways to play a Top that lays at least one card."""
    if TOP not in table.hand:
        return []
    fitting, cards = FITTINGS[table.rules.colours], kinds(table.hand)
    many = table.rules.top_cards == "many"
    return [
        Top(slot, run)
        for slot, row in enumerate(table.rows)
        if row
        for run in _runs(fitting, cards, row[0], many)
    ]


def _runs(fitting: Fitting, cards: list[Card], head: Card, many: bool) -> list[tuple[Card, ...]]:
    """Lists the runs of `cards` that can go above `head`.

    Unless `many` is set, each is one card.
    """
    runs: list[tuple[Card, ...]] = []
    for card in cards:
        if fitting.fits(head, card):
            runs.append((card,))
            if many:
                runs += [(card, *run) for run in _runs(fitting, cards, card, many)]
    return runs


def kinds(hand: tuple[Card, ...]) -> list[Card]:
    """Returns the cards of a sorted hand without duplicates."""
    return [card for index, card in enumerate(hand) if not index or card is not hand[index - 1]]


def exchanges(table: Table) -> list[Exchange]:
    if not may_exchange(table):
        return []
    hand, repeats = table.hand, 0
    for index in range(1, len(hand)):
        if hand[index] is hand[index - 1]:
            repeats |= 1 << index
    return [Exchange(hand, chosen) for chosen in _selections(len(hand), repeats)]


@lru_cache
def _selections(size: int, repeats: int) -> list[int]:
    """Lists the different ways to choose cards from a sorted hand, as bit masks, fewest first.

    A bit in `repeats` marks a card that equals the one before it. Such a card is chosen only
    together with that one, so that no choice is listed twice.
    """
    bits = [1 << index for index in range(size)]
    ways = [sum(way) for count in range(size) for way in combinations(bits, count + 1)]
    return [way for way in ways if not way & repeats & ~(way << 1)]


def check(table: Table, action: Action) -> None:
    """Raises IllegalAction, with the reason, unless the seat to move may take this action."""
    match action:
        case Play(card, slot):
            _check_held(table, [card])
            _check_play(table, card, slot)
        case Move(source, slot):
            _check_move(table, source, slot)
        case Top(slot, cards):
            _check_held(table, [TOP, *cards])
            if slot is not None:
                _check_top(table, slot, cards)
        case Take():
            _check_held(table, [TAKE])
            if action not in TAKES:
                raise PrimoReason.TAKE_FROM_MIDDLE.refusal()
        case Exchange(cards):
            if table.laid or table.moves:
                raise PrimoReason.LATE_EXCHANGE.refusal()
            _check_held(table, cards)


def _check_held(table: Table, cards: Sequence[Card]) -> None:
    for card in cards:
        held = table.hand.count(card)
        if held < cards.count(card):
            raise not_held(card, held)


def _check_play(table: Table, card: Card, slot: int) -> None:
    if not card.number:
        raise PrimoReason.NOT_A_NUMBER.refusal()
    row = table.rows[slot]
    if not row or table.rules.fits(card, row[-1]):
        return
    if card.number == HIGHEST:
        raise PrimoReason.THIRTEEN_UNDER_ROW.refusal()
    if card.number + 1 != row[-1].number:
        raise PrimoReason.WRONG_NUMBER.refusal(
            number=card.number, under=card.number + 1, row=SLOTS[slot], end=row[-1].number
        )
    raise _wrong_colour(card, row[-1])


def _check_move(table: Table, source: int, slot: int) -> None:
    moved, row = table.rows[source], table.rows[slot]
    if table.moves >= MOVES_PER_TURN:
        raise PrimoReason.TOO_MANY_MOVES.refusal(most=MOVES_PER_TURN)
    if source == slot:
        raise PrimoReason.MOVE_TO_SAME_ROW.refusal()
    if not moved:
        raise PrimoReason.MOVE_FROM_EMPTY_SLOT.refusal(row=SLOTS[source])
    if not row:
        raise PrimoReason.MOVE_TO_EMPTY_SLOT.refusal()
    if table.rules.cut(moved, row) is not None:
        return
    wanted = row[-1].number - 1
    if not wanted:
        raise PrimoReason.ROW_ENDS_IN_ONE.refusal(row=SLOTS[slot])
    for card in moved:
        if card.number == wanted:
            raise _wrong_colour(card, row[-1])
    raise PrimoReason.NOTHING_TO_MOVE.refusal(row=SLOTS[slot], number=wanted, source=SLOTS[source])


def _check_top(table: Table, slot: int, cards: tuple[Card, ...]) -> None:
    if not table.rows[slot]:
        raise PrimoReason.TOP_ON_EMPTY_SLOT.refusal(row=SLOTS[slot])
    if len(cards) > 1 and table.rules.top_cards == "one":
        raise PrimoReason.TOP_ADDS_ONE.refusal()
    head = table.rows[slot][0]
    for card in cards:
        if head.number == HIGHEST:
            raise PrimoReason.ABOVE_THIRTEEN.refusal()
        if card.number != head.number + 1:
            raise PrimoReason.WRONG_NUMBER_ABOVE.refusal(number=head.number + 1, head=head.number)
        if not table.rules.fits(head, card):
            raise _wrong_colour(head, card)
        head = card


def _wrong_colour(card: Card, under: Card) -> IllegalAction:
    reason = {
        "by": PrimoReason.BLUE_UNDER_YELLOW,
        "yb": PrimoReason.YELLOW_UNDER_BLUE,
        "bb": PrimoReason.BLUE_UNDER_BLUE,
        "yy": PrimoReason.YELLOW_UNDER_YELLOW,
    }[card.colour + under.colour]
    return reason.refusal(number=card.number, under=under.number)
