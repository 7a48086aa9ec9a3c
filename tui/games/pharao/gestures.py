"""How a player carries out each action of Oh, Pharao!: the spots to pick, in order."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from cardhall.engine import Action
from cardhall.engine.games.pharao import actions as act
from cardhall.engine.games.pharao.cards import TAX, THIEF
from cardhall.engine.games.pharao.pyramid import Pyramid
from cardhall.tui.drawing.canvas import Spot
from cardhall.tui.games.pharao import spots
from cardhall.tui.table.controls import hand_spots

if TYPE_CHECKING:
    from cardhall.tui.games.pharao.controls import PharaoControls

_BUTTONS = {"end": "End turn", "pharaoh": "Play", "keep": "Keep nothing"}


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
            yield from _confirm(controls, site, pyramid, "Build")
        case act.Swap(seat, site, value):
            yield spots.stone(seat, site, value, True)
        case act.Thief(seat, site, value, joker):
            yield from (*hand_spots(hand, [THIEF]), spots.stone(seat, site, value, joker))
        case act.Tax():
            yield from hand_spots(hand, [TAX])
            yield controls.button("Collect")
        case act.Discard(card):
            yield from hand_spots(hand, [card])
            yield controls.button("Discard")
        case act.Keep(Pyramid() as pyramid) if isinstance(view.pending, act.Thief):
            yield from _confirm(controls, view.pending.site, pyramid, "Keep this")
        case act.Offer(seat, cards, wanted):
            yield from hand_spots(hand, cards)
            yield controls.button("Trade")
            yield from [spots.seat(seat)] * (view.players > 2)
            yield spots.wanted(wanted)
        case _:
            yield controls.button(_BUTTONS.get(action.kind, action.kind.capitalize()))


def _confirm(controls: "PharaoControls", site: int, pyramid: Pyramid, label: str) -> Iterator[Spot]:
    for _ in range(controls.proposals().index((site, pyramid))):
        yield controls.button("Other way")
    yield controls.button(label)
