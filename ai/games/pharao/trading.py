"""Offers and answers trades. A trade is worth the points that it adds to a seat's best build."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from statistics import fmean
from typing import cast

from cardhall.ai.games.pharao.builds import spans
from cardhall.ai.games.pharao.greedy import greedy, spare_cards
from cardhall.ai.search.tactics import Bid
from cardhall.engine import Action
from cardhall.engine.core.seats import opponents
from cardhall.engine.games.pharao import actions as act
from cardhall.engine.games.pharao import legality
from cardhall.engine.games.pharao.cards import NUMBERS, Card, Counts
from cardhall.engine.games.pharao.state import PharaoState
from cardhall.engine.games.pharao.view import PharaoView

_SAMPLES = 12
_FEWEST_AGREEING = 2
"""The fewest samples in which the partner must agree. A less likely offer would only annoy."""
_QUIET_TURNS = 3
"""The number of its own turns for which a bot does not ask again for a card that was refused."""
# The next two values are guesses, not measurements.
_FAIR_GAIN = 14
"""The gain in points for which a partner is expected to accept an offer."""
_SCORED = 0.6
"""The fraction of a partner's gain that is expected to end up in their score."""
_MOST_BIDS = 4


def bargain(view: PharaoView, rng: Random) -> Action | None:
    """Returns the answer to a pending offer, or the one offer to make in this turn, or None."""
    if isinstance(view.pending, act.Offer):
        return _answer(view, view.pending, rng)
    return _best_offer(view, rng) if _time_to_offer(view) and not view.offers else None


def bids(view: PharaoView, sample: Callable[[], list[PharaoState]]) -> list[Bid]:
    """Lists the few offers that promise the most points, for a bot that values them itself.

    A partner is expected to accept any offer that gives them a fair gain.
    """
    if not _time_to_offer(view):
        return []
    worlds, found = sample(), []
    for offer, gain in _gainful_offers(view, worlds[0]):
        outcomes = [(_partners_gain(world, offer), world) for world in worlds]
        if agreeing := [(theirs, world) for theirs, world in outcomes if theirs >= _FAIR_GAIN]:
            accepted = agreeing[0][1].copy()
            accepted.apply(offer)
            accepted.apply(act.ACCEPT)
            accepted.points[offer.seat] += round(_SCORED * fmean(theirs for theirs, _ in agreeing))
            found.append((gain * len(agreeing), Bid(offer, len(agreeing) / len(worlds), accepted)))
    return [bid for _, bid in sorted(found, key=lambda pair: -pair[0])[:_MOST_BIDS]]


def _time_to_offer(view: PharaoView) -> bool:
    """Tells whether an offer is allowed, and `greedy` has no special card left to play first."""
    may_offer = view.phase == "act" and legality.may_offer(view)
    return may_offer and greedy(view).kind in ("build", "discard", "end")


def repeats_refused_offer(view: PharaoView, action: Action) -> bool:
    """Tells whether an action asks a player for a card that they recently refused to give."""
    if not isinstance(action, act.Offer):
        return False
    turns, declined = 0, False
    for event in reversed(view.events):
        if event.kind == "end" and event.seat == view.to_move:
            turns += 1
        if turns == _QUIET_TURNS:
            break
        asked = event.kind, event.seat, event.other, event.wanted
        if declined and asked == ("offer", view.to_move, action.seat, action.wanted):
            return True
        declined = event.kind == "decline"
    return False


def _answer(view: PharaoView, offer: act.Offer, rng: Random) -> Action:
    """Accepts an offer if the bot gains from it, and no less than its maker probably does."""
    worlds = _worlds(view, rng)
    gain = _partners_gain(worlds[0], offer)
    # Nobody makes an offer without a reason, so only samples in which its maker gains count.
    theirs = [points for world in worlds if (points := _offerers_gain(world, offer)) > 0]
    return act.ACCEPT if gain > 0 and gain >= fmean(theirs or [0]) else act.DECLINE


def _best_offer(view: PharaoView, rng: Random) -> Action | None:
    """Returns the offer whose gain, times the chance of its acceptance, is highest, or None."""
    worlds = _worlds(view, rng)
    best, choice = 0, None
    for offer, gain in _gainful_offers(view, worlds[0]):
        agreeing = sum(_partners_gain(world, offer) >= gain for world in worlds)
        if agreeing >= _FEWEST_AGREEING and gain * agreeing > best:
            best, choice = gain * agreeing, offer
    return choice


def _gainful_offers(view: PharaoView, world: PharaoState) -> Iterator[tuple[act.Offer, int]]:
    for wanted in NUMBERS.values():
        cards = _spares(world, wanted)
        if not cards:
            continue
        for seat in opponents(view.to_move, view.players):
            offer = act.Offer(seat, cards, wanted)
            gain = _offerers_gain(world, offer)
            if gain > 0 and not repeats_refused_offer(view, offer):
                yield offer, gain


def _spares(world: PharaoState, wanted: Card) -> tuple[Card, ...]:
    """Picks up to two number cards to offer, which the best build with `wanted` does not need."""
    seat, hand = world.turn, _traded(world.hands[world.turn], (), [wanted])
    best, cards = _best(world, seat, hand), list[Card]()
    for card in spare_cards(hand):
        needless = _best(world, seat, _traded(hand, [*cards, card], ())) == best
        if needless and card.number and card != wanted and len(cards) < 2:
            cards.append(card)
    return tuple(sorted(cards))


def _worlds(view: PharaoView, rng: Random) -> list[PharaoState]:
    return [cast(PharaoState, view.sample(rng)) for _ in range(_SAMPLES)]


def _offerers_gain(world: PharaoState, offer: act.Offer) -> int:
    return _gain(world, world.turn, offer.cards, [offer.wanted])


def _partners_gain(world: PharaoState, offer: act.Offer) -> int:
    holds = world.hands[offer.seat][offer.wanted.order]
    return _gain(world, offer.seat, [offer.wanted], offer.cards) if holds else 0


def _gain(world: PharaoState, seat: int, given: Sequence[Card], got: Sequence[Card]) -> int:
    hand = world.hands[seat]
    return _best(world, seat, _traded(hand, given, got)) - _best(world, seat, hand)


def _traded(hand: Counts, given: Sequence[Card], got: Sequence[Card]) -> list[int]:
    after = list(hand)
    for card in given:
        after[card.order] -= 1
    for card in got:
        after[card.order] += 1
    return after


def _best(world: PharaoState, seat: int, hand: Counts) -> int:
    """Returns the most points that `hand` can add to one of the seat's sites."""
    own = world.pyramids[seat]
    may_own_two = world.overseer >= world.rules.two_pyramids_from
    sites = own if may_own_two or not any(own) else filter(None, own)
    gains = (span[0] - (old.points if old else 0) for old in sites for span in spans(old, hand))
    return max(gains, default=0)
