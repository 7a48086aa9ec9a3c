"""Encodes a view of Primo as numbers, for reinforcement learning."""

from cardhall.ai.search.spaces import ObservationField, from_own_seat, seat_fields, tally
from cardhall.engine.games.primo import GAME
from cardhall.engine.games.primo.cards import CARDS, NUMBER_CARDS
from cardhall.engine.games.primo.rules import HAND_SIZE, IDLE_ROUNDS_TO_END, MOVES_PER_TURN, SLOTS

_SEATS = GAME.seats[-1]
_KINDS = len(CARDS)
_NUMBER_KINDS = len(set(NUMBER_CARDS))
_LARGEST_PILE = 64

FIELDS = (
    *seat_fields(_SEATS, HAND_SIZE),
    ObservationField(
        "pile_sizes", _SEATS, _LARGEST_PILE, lambda view: from_own_seat(view, view.pile_sizes)
    ),
    ObservationField("hand", _KINDS, HAND_SIZE, lambda view: tally([view.hand], _KINDS)),
    ObservationField("unseen", _KINDS, 10, lambda view: tally([view.unseen], _KINDS)),
    ObservationField(
        "rows", len(SLOTS) * _NUMBER_KINDS, 1, lambda view: tally(view.rows, _NUMBER_KINDS)
    ),
    ObservationField("laid", 1, HAND_SIZE, lambda view: [view.laid]),
    ObservationField("moves", 1, MOVES_PER_TURN, lambda view: [view.moves]),
    ObservationField("idle", 1, IDLE_ROUNDS_TO_END * _SEATS, lambda view: [view.idle]),
)
