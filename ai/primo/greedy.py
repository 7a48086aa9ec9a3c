"""The greedy policy for Primo. It is the yardstick for every other bot, so it never changes."""

from cardhall.engine import Action
from cardhall.engine.primo import legality
from cardhall.engine.primo.actions import BARE_TOP, END, TAKES, Exchange
from cardhall.engine.primo.cards import TAKE, TOP


def greedy(table: legality.Table) -> Action:
    """The first that applies; among equals the highest card, then the leftmost row."""
    rows, hand = table.rows, table.hand
    if tops := legality.tops(table):
        return max(tops, key=lambda top: (len(top.cards), top.cards[-1].number, -(top.row or 0)))
    if plays := legality.plays(table):
        return max(plays, key=lambda play: (bool(rows[play.row]), play.card.number, -play.row))
    freeing = [
        move
        for move in legality.moves(table)
        if table.rules.fits(rows[move.source][0], rows[move.row][-1])
    ]
    if freeing:
        return max(freeing, key=lambda move: (rows[move.source][0].number, -move.source, -move.row))
    if TAKE in hand:
        return TAKES[0]
    if TOP in hand and (not table.pile_size or hand.count(TOP) == len(hand)):
        return BARE_TOP
    return Exchange(tuple(hand)) if legality.may_exchange(table) else END
