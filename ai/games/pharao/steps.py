"""Splits the actions of Oh, Pharao! into small steps, for reinforcement learning.

The steps follow the words of the notation.
"""

from functools import partial

from cardhall.ai.games.pharao.draft import Draft
from cardhall.ai.search.spaces import DONE, Menu, menu_of, places_after
from cardhall.engine import Action
from cardhall.engine.games.pharao import GAME, legality
from cardhall.engine.games.pharao import actions as act
from cardhall.engine.games.pharao.cards import KINDS, NUMBERS
from cardhall.engine.games.pharao.pyramid import Pyramid
from cardhall.engine.games.pharao.rules import SITES
from cardhall.engine.games.pharao.view import PharaoView

_KINDS = (
    *("score", "draw", "take", "build", "joker", "thief", "tax", "offer", "discard", "end"),
    *("allow", "pharaoh", "keep", "accept", "decline"),
)
_CARDS = {card: f"card {card}" for card in KINDS}
_JOKERS = {value: f"J as {value}" for value in NUMBERS}
_SEATS = [f"seat +{places}" for places in range(GAME.seats[-1])]
_SITES = [f"site {site}" for site in SITES]
_FOR = "for"
STEPS = (*_KINDS, *_CARDS.values(), *_JOKERS.values(), *_SEATS, *_SITES, _FOR, DONE)


def menu(view: PharaoView) -> Menu:
    """Returns the steps with which the viewer can begin an action.

    Builds can be too many to list, so their steps are worked out card by card.
    """
    first = menu_of(legality.legal_actions(view, most_builds=0), partial(_steps_of, view))
    if view.phase == "act" and (sites := _building_sites(view)):
        first["build"] = sites.copy
    return first


def _building_sites(view: PharaoView) -> Menu:
    own = view.pyramids[view.to_move]
    drafts = {site: Draft.of(own[site], view.held) for site in legality.building_sites(view)}
    return {
        _SITES[site]: partial(_building, site, draft)
        for site, draft in drafts.items()
        if any(draft.continuations())
    }


def _building(site: int, draft: Draft) -> Menu:
    steps: Menu = {
        _placed(*longer.last): partial(_building, site, longer) for longer in draft.continuations()
    }
    if pyramid := draft.finished():
        steps[DONE] = act.Build(site, pyramid)
    return steps


def _steps_of(view: PharaoView, action: Action) -> list[str]:
    match action:
        case act.Score(site):
            return [_SITES[site]]
        case act.Take(card) | act.Discard(card):
            return [_CARDS[card]]
        case act.Swap(seat, site, value):
            return [_SEATS[places_after(view, seat)], _SITES[site], _placed(value, joker=False)]
        case act.Thief(seat, site, value, joker):
            return [_SEATS[places_after(view, seat)], _SITES[site], _placed(value, joker)]
        case act.Keep(pyramid):
            return [*(_from_the_base_up(pyramid) if pyramid else ()), DONE]
        case act.Offer(seat, cards, wanted):
            offered = [_CARDS[card] for card in cards]
            return [_SEATS[places_after(view, seat)], *offered, _FOR, _CARDS[wanted]]
    return []


def _from_the_base_up(pyramid: Pyramid) -> list[str]:
    steps = []
    for value in pyramid.values:
        numbers, jokers = pyramid.level(value)
        steps += [_placed(value, joker=False)] * numbers + [_placed(value, joker=True)] * jokers
    return steps


def _placed(value: int, joker: bool) -> str:
    """Returns the name of the step that lays a number card or a joker at this value."""
    return _JOKERS[value] if joker else _CARDS[NUMBERS[value]]
