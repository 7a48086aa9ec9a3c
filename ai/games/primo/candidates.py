"""The part of Primo's actions that a search looks at."""

from collections.abc import Hashable

from cardhall.engine import Action
from cardhall.engine.games.primo import legality
from cardhall.engine.games.primo.actions import BARE_TOP, END, TAKES, Exchange, Move
from cardhall.engine.games.primo.cards import HIGHEST, TAKE, TOP
from cardhall.engine.games.primo.state import PrimoState


def candidates(state: PrimoState) -> list[Action]:
    rows, hand = state.rows, state.hand
    first_empty = rows.index(()) if () in rows else None
    actions: list[Action] = [
        *legality.tops(state),
        *[play for play in legality.plays(state) if rows[play.row] or play.row == first_empty],
        *[move for move in legality.moves(state) if _matters(state, move)],
    ]
    if TAKE in hand:
        actions += TAKES
    if TOP in hand:
        actions.append(BARE_TOP)
    # A pass would keep a hand that has just proved useless, so an exchange stands in for it.
    return [*actions, Exchange(hand) if legality.may_exchange(state) else END]


def _matters(state: PrimoState, move: Move) -> bool:
    """Moving part of a row only swaps two rows' tails, which seldom changes anything."""
    source, target = state.rows[move.source], state.rows[move.row]
    frees_slot = source[0].number == target[-1].number - 1
    completes = target[0].number == HIGHEST and source[-1].number == 1
    return frees_slot or completes


def key(state: PrimoState) -> Hashable:
    # Only a Take cares in which slot a row lies.
    rows = state.rows if TAKE in state.hand else sorted(state.rows)
    return tuple(rows), state.hand, tuple(map(len, state.piles))
