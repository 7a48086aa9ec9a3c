"""Encodes a view of Oh, Pharao! as numbers, for reinforcement learning."""

from cardhall.ai.search.spaces import ObservationField, from_own_seat, one_hot, seat_fields, tally
from cardhall.engine.games.pharao import GAME
from cardhall.engine.games.pharao.actions import Offer, Tax, Thief
from cardhall.engine.games.pharao.cards import HIGHEST, KINDS, NUMBERS
from cardhall.engine.games.pharao.rules import (
    DISPLAY_SIZE,
    IDLE_ROUNDS_TO_STEP,
    LAST_FIELD,
    OFFERS_PER_TURN,
    SITES,
)
from cardhall.engine.games.pharao.view import PharaoView

_SEATS = GAME.seats[-1]
_KINDS = len(KINDS)
_LEVELS = _SEATS * len(SITES) * HIGHEST
_PHASES = ("start", "act", "discard", "defend", "repair", "trade", "over")
_MOST_COPIES = 13
_DECK_SIZE = 90


def _levels(view: PharaoView, jokers: bool) -> list[int]:
    """Lists the width of each level, or its jokers, for every seat, site and value."""
    counts = []
    for own in from_own_seat(view, view.pyramids):
        for pyramid in own:
            levels = [0] * HIGHEST
            if pyramid:
                levels[pyramid.base - 1 : pyramid.top] = (
                    pyramid.jokers if jokers else pyramid.widths
                )
            counts += levels
    return counts


def _theft(view: PharaoView) -> list[int]:
    """Encodes a pending theft as a one-hot site, a one-hot value, and 1 if it is for a joker."""
    if not isinstance(theft := view.pending, Thief):
        return []
    site = [int(site == theft.site) for site in range(len(SITES))]
    level = [int(value == theft.value) for value in NUMBERS]
    return [*site, *level, int(theft.joker)]


def _offer(view: PharaoView) -> list[int]:
    offer = view.pending
    return tally([offer.cards, [offer.wanted]], _KINDS) if isinstance(offer, Offer) else []


def _unseen(view: PharaoView) -> list[int]:
    return tally([view.unseen], _KINDS + 1)


FIELDS = (
    *seat_fields(_SEATS, largest_hand=20),
    ObservationField("scores", _SEATS, 400, lambda view: from_own_seat(view, view.scores)),
    ObservationField("phase", len(_PHASES), 1, lambda view: one_hot(_PHASES.index(view.phase))),
    ObservationField("hand", _KINDS, 8, lambda view: tally([view.hand], _KINDS)),
    ObservationField("display", _KINDS, DISPLAY_SIZE, lambda view: tally([view.display], _KINDS)),
    ObservationField("discard", _KINDS, _MOST_COPIES, lambda view: tally([view.discard], _KINDS)),
    ObservationField("unseen", _KINDS + 1, _MOST_COPIES, _unseen),
    ObservationField("widths", _LEVELS, HIGHEST, lambda view: _levels(view, jokers=False)),
    ObservationField("jokers", _LEVELS, 3, lambda view: _levels(view, jokers=True)),
    ObservationField("deck_size", 1, _DECK_SIZE, lambda view: [view.deck_size]),
    ObservationField("overseer", 1, LAST_FIELD, lambda view: [view.overseer]),
    ObservationField("scored", 1, len(SITES), lambda view: [view.scored]),
    ObservationField("offers", 1, OFFERS_PER_TURN, lambda view: [view.offers]),
    ObservationField("idle", 1, IDLE_ROUNDS_TO_STEP * _SEATS, lambda view: [view.idle]),
    ObservationField("tax", 1, 1, lambda view: [isinstance(view.pending, Tax)]),
    ObservationField("theft", len(SITES) + HIGHEST + 1, 1, _theft),
    ObservationField("offer", 2 * _KINDS, 2, _offer),
)
