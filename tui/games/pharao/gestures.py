"""Translates an action of Oh, Pharao! into the clicks that make it, for hints and lessons."""

from collections.abc import Callable, Iterator

from cardhall.engine import Action
from cardhall.engine.games.pharao import actions as act
from cardhall.engine.games.pharao.cards import TAX, THIEF
from cardhall.engine.games.pharao.pyramid import Pyramid
from cardhall.engine.games.pharao.view import PharaoView
from cardhall.tui.drawing.canvas import Spot
from cardhall.tui.games.pharao import spots
from cardhall.tui.games.pharao.proposals import Proposal
from cardhall.tui.table.controls import button, hand_spots


def gestures(
    action: Action, view: PharaoView, own_seat: int, proposals: Callable[[], list[Proposal]]
) -> Iterator[Spot]:
    """Yields the spots that a player picks, in order, to take an action.

    `proposals` returns the ways to build with the cards that have been picked by then.
    """
    hand = view.hand
    match action:
        case act.Score(site):
            yield spots.site(own_seat, site)
        case act.Draw():
            yield spots.DECK
        case act.Take(card):
            yield spots.display(view.display.index(card))
        case act.Build(site, pyramid):
            yield from hand_spots(hand, pyramid.beyond(view.pyramids[own_seat][site]))
            yield from _confirm(proposals(), site, pyramid)
        case act.Swap(seat, site, value):
            yield spots.stone(seat, site, value, True)
        case act.Thief(seat, site, value, joker):
            yield from (*hand_spots(hand, [THIEF]), spots.stone(seat, site, value, joker))
        case act.Tax():
            yield from hand_spots(hand, [TAX])
            yield button("tax")
        case act.Discard(card):
            yield from hand_spots(hand, [card])
            yield button("discard")
        case act.Keep(Pyramid() as pyramid) if isinstance(view.pending, act.Thief):
            yield from _confirm(proposals(), view.pending.site, pyramid)
        case act.Offer(seat, cards, wanted):
            yield from hand_spots(hand, cards)
            yield button("offer")
            if view.players > 2:
                yield button(f"partner-{seat}")
            yield spots.wanted(wanted)
        case _:
            yield button(action.kind)


def _confirm(proposals: list[Proposal], site: int, pyramid: Pyramid) -> Iterator[Spot]:
    """Yields the button presses that select one of the proposals, and confirm it."""
    for _ in range(proposals.index(Proposal(site, pyramid))):
        yield button("other-way")
    yield button("confirm")
