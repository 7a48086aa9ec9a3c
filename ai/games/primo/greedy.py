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
from cardhall.engine.games.primo.cards import HIGHEST, TAKE, TOP, Row
from cardhall.engine.games.primo.fitting import FITTINGS, has, number
from cardhall.engine.games.primo.rules import MOVES_PER_TURN


def greedy(table: legality.Table) -> Action:
    """Returns the first that is possible of: a Top, a play, a move that frees a slot, a Take.

    Among equals it prefers the highest card, and then the leftmost row. Failing those, it throws
    away a Top that is in its way, exchanges its hand, or ends the turn.
    """
    rows, hand = list(table.rows), table.hand
    if tops := legality.tops(table):
        return tops[0] if len(tops) == 1 else max(tops, key=_length_and_height)
    if play := _best_play(table, rows):
        return play
    if move := _best_freeing_move(table, rows):
        return move
    if TAKE in hand:
        return TAKES[0]
    if TOP in hand and (not table.pile_size or hand.count(TOP) == len(hand)):
        return BARE_TOP
    return Exchange(hand) if legality.may_exchange(table) else END


def _length_and_height(top: Top) -> tuple[int, int, int]:
    return len(top.cards), top.cards[-1].number, -(top.row or 0)


def _best_play(table: legality.Table, rows: list[Row]) -> Play | None:
    """Returns the highest card's play under a row, or failing that on an empty slot, or None."""
    fitting, hand = FITTINGS[table.rules.colours], table.hand
    playable = fitting.playable(rows)
    cards = [card for card in hand if has(playable, card)]
    best, choice = 0, None
    for slot, row in enumerate(rows):
        for card in cards:
            if not row:
                rank = number(card)
            else:
                rank = HIGHEST + number(card) if fitting.fits(card, row[-1]) else 0
            if rank > best:
                best, choice = rank, PLAYS[card][slot]
    return choice


def _best_freeing_move(table: legality.Table, rows: list[Row]) -> Move | None:
    if table.moves >= MOVES_PER_TURN:
        return None
    fitting = FITTINGS[table.rules.colours]
    playable, best, choice = fitting.playable(rows), 0, None
    for source, moved in enumerate(rows):
        head: int = moved[0] if moved else 0
        if not has(playable, head):
            continue
        for slot, row in enumerate(rows):
            if number(head) > best and row and fitting.fits(head, row[-1]):
                best, choice = number(head), MOVES[source][slot]
    return choice
