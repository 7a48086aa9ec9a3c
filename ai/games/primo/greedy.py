"""The greedy policy for Primo. All bots are measured against it, so it must never change."""

from cardhall.engine import Action
from cardhall.engine.games.primo import legality
from cardhall.engine.games.primo.actions import (
    BARE_TOP,
    END,
    MOVES,
    PLAYS,
    TAKES,
    Exchange,
    Move,
    Play,
    Top,
)
from cardhall.engine.games.primo.cards import TAKE, TOP, Card, Row
from cardhall.engine.games.primo.fitting import FITTINGS, Fitting, has, mask_of
from cardhall.engine.games.primo.rules import MOVES_PER_TURN


def greedy(table: legality.Table) -> Action:
    """Returns the first that is possible of: a Top, a play, a move that frees a slot, a Take.

    Among equals it prefers the highest card, and then the leftmost row. Failing those, it throws
    away a Top that is in its way, exchanges its hand, or ends the turn.
    """
    rows, hand, fitting = list(table.rows), table.hand, FITTINGS[table.rules.colours]
    held, playable = mask_of(hand), fitting.playable(rows)
    if has(held, TOP) and (tops := legality.tops(table)):
        return tops[0] if len(tops) == 1 else max(tops, key=_length_and_height)
    if held & playable:
        return _best_play(fitting, rows, hand, held)
    if table.moves < MOVES_PER_TURN and (move := _best_freeing_move(fitting, rows, playable)):
        return move
    if has(held, TAKE):
        return TAKES[0]
    if has(held, TOP) and (not table.pile_size or hand.count(TOP) == len(hand)):
        return BARE_TOP
    return Exchange(hand) if legality.may_exchange(table) else END


def _length_and_height(top: Top) -> tuple[int, int, int]:
    return len(top.cards), top.cards[-1].number, -(top.row or 0)


def _best_play(fitting: Fitting, rows: list[Row], hand: tuple[Card, ...], held: int) -> Play:
    """Returns the highest card's play under a row, or failing that on an empty slot.

    `held` is the hand as a mask. Some card of it must be playable.
    """
    highest_end, target = 0, -1
    for slot, row in enumerate(rows):
        if row and (end := row[-1]).number > highest_end and fitting.below(end) & held:
            highest_end, target = end.number, slot
    choice = hand[0]
    if target < 0:
        for card in hand:
            if card.number > choice.number:
                choice = card
        return PLAYS[choice.order][rows.index(())]
    for choice in hand:
        if fitting.fits(choice, rows[target][-1]):
            break
    return PLAYS[choice.order][target]


def _best_freeing_move(fitting: Fitting, rows: list[Row], playable: int) -> Move | None:
    best, choice = 0, None
    for source, moved in enumerate(rows):
        if not moved or not has(playable, head := moved[0]):
            continue
        for slot, row in enumerate(rows):
            if head.number > best and row and fitting.fits(head, row[-1]):
                best, choice = head.number, MOVES[source][slot]
    return choice
