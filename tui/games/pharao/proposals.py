"""Finds the pyramids that a player's picked cards would make, or the reason why they make none."""

from collections.abc import Sequence
from typing import NamedTuple

from cardhall.engine import IllegalAction
from cardhall.engine.core.errors import Reason
from cardhall.engine.core.messages import N_
from cardhall.engine.games.pharao import actions as act
from cardhall.engine.games.pharao import legality
from cardhall.engine.games.pharao.building import builds_with, keeps
from cardhall.engine.games.pharao.cards import JOKER, Card
from cardhall.engine.games.pharao.pyramid import Pyramid
from cardhall.engine.games.pharao.reasons import PharaoReason
from cardhall.engine.games.pharao.view import PharaoView


class Proposal(NamedTuple):
    """One of the player's building sites, with the pyramid that would stand on it."""

    site: int
    pyramid: Pyramid


class Slip(Reason):
    """The reasons why a click makes no action at all, so that the engine has nothing to refuse."""

    THEFT_NEEDS_A_THIEF = N_("To steal a card, first pick a Thief from your hand.")
    NOTHING_TO_BUILD = N_("Pick number cards from your hand to build.")
    NO_FREE_SITE = N_("You already have two pyramids. Score one to make room for another.")
    ONE_DISCARD_AT_A_TIME = N_("Discard one card at a time.")


def builds(view: PharaoView, cards: Sequence[Card]) -> list[Proposal]:
    """Returns the legal ways to build with all of these cards, with the largest gain first."""
    legal = [proposal for proposal in _shapes(view, cards) if not proposal.pyramid.flaw()]
    return sorted(legal, key=lambda proposal: -gain(view, proposal))


def repairs(view: PharaoView) -> list[Proposal]:
    """Returns the parts of a robbed pyramid that its owner may keep, with the most points first."""
    assert isinstance(view.pending, act.Thief)
    kept = sorted(keeps(legality.broken_pyramid(view)), key=lambda part: (-part.points, part.size))
    return [Proposal(view.pending.site, pyramid) for pyramid in kept]


def gain(view: PharaoView, proposal: Proposal) -> int:
    """Returns the points that a proposal adds to whatever stands on its site."""
    site, pyramid = proposal
    standing = view.pyramids[view.to_move][site]
    return pyramid.points - (standing.points if standing else 0)


def refusal(view: PharaoView, cards: Sequence[Card], site: int | None) -> IllegalAction | None:
    """Returns the reason why the cards build nothing on `site`, or on any site if that is None."""
    own = view.pyramids[view.to_move]
    shapes = [shape for shape_site, shape in _shapes(view, cards) if site in (None, shape_site)]
    by_themselves = shapes and any(not shape.flaw() for shape in builds_with(None, cards))
    if by_themselves and all(own[building_site] for building_site in legality.building_sites(view)):
        if all(own):
            return Slip.NO_FREE_SITE.refusal()
        return PharaoReason.SECOND_PYRAMID_TOO_EARLY.refusal(field=view.rules.two_pyramids_from)
    return shapes[-1].refusal() if shapes else None


def _shapes(view: PharaoView, cards: Sequence[Card]) -> list[Proposal]:
    """Returns the pyramids that the cards would make on each site, legal or not."""
    if view.phase != "act" or not cards or max(cards) > JOKER:
        return []
    own, sites = view.pyramids[view.to_move], legality.building_sites(view)
    return [Proposal(site, shape) for site in sites for shape in builds_with(own[site], cards)]
