"""How a player carries out each action of Oh, Pharao!: the spots to pick, in order."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from cardhall.engine import Action
from cardhall.engine.games.pharao import actions as act
from cardhall.engine.games.pharao.cards import TAX, THIEF
from cardhall.engine.games.pharao.pyramid import Pyramid
from cardhall.tui.drawing.canvas import Spot
from cardhall.tui.games.pharao import spots
from cardhall.tui.table.controls import button, hand_spots

if TYPE_CHECKING:
    from cardhall.tui.games.pharao.controls import PharaoControls


def gestures(controls: "PharaoControls", action: Action) -> Iterator[Spot]:
    view, hand = controls.view, controls.view.hand
    match action:
        case act.Score(site):
            yield spots.site(controls.seat, site)
        case act.Draw():
            yield spots.DECK
        case act.Take(card):
            yield spots.display(view.display.index(card))
        case act.Build(site, pyramid):
            yield from hand_spots(hand, pyramid.beyond(view.pyramids[controls.seat][site]))
            yield from _confirm(controls, site, pyramid)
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
            yield from _confirm(controls, view.pending.site, pyramid)
        case act.Offer(seat, cards, wanted):
            yield from hand_spots(hand, cards)
            yield button("offer")
            if view.players > 2:
                yield button(f"partner-{seat}")
            yield spots.wanted(wanted)
        case _:
            yield button(action.kind)


def _confirm(controls: "PharaoControls", site: int, pyramid: Pyramid) -> Iterator[Spot]:
    for _ in range(controls.proposals().index((site, pyramid))):
        yield button("other-way")
    yield button("confirm")
