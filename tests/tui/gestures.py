"""How a person carries out a given action: the spots to pick, one after another."""

from cardhall.engine.pharao import actions as pharao
from cardhall.engine.pharao.cards import TAX, THIEF
from cardhall.engine.primo import actions as primo
from cardhall.engine.primo.cards import TAKE, TOP
from cardhall.tui.canvas import Spot
from cardhall.tui.pharao import spots


def gestures(action, controls, on_screen):
    """Lazy, since each pick may change the buttons. `on_screen()` gives the spots now drawn."""
    view = controls.view

    def press(label):
        return next(choice.spot for choice in controls.choices() if choice.label.startswith(label))

    def hold(*cards):
        for count, card in enumerate(cards):
            index = view.hand.index(card) + cards[:count].count(card)
            yield spots.hand(index) if spots.hand(index) in on_screen() else spots.stack(card)

    def propose(site, pyramid, label):
        for _ in controls.proposals():
            if controls.ghost() != (site, pyramid):
                yield press("Other way")
        yield press(label)

    match action:
        case primo.Play(card, row):
            yield from (*hold(card), Spot("row", (row,)))
        case primo.Move(source, row):
            yield from (Spot("row", (source,)), Spot("row", (row,)))
        case primo.Top(row, cards):
            yield from hold(TOP, *cards)
            yield Spot("row", (row,)) if cards else press("Throw")
        case primo.Take(row):
            yield from hold(TAKE)
            yield press(f"Take from {'ABCDEF'[row]}")
        case primo.Exchange(cards):
            yield from (press("Exchange"), *hold(*cards))
            yield press("Exchange")
        case pharao.Score(site):
            yield spots.site(view.seat, site)
        case pharao.Draw():
            yield spots.DECK
        case pharao.Take(card):
            yield spots.display(view.display.index(card))
        case pharao.Build(site, pyramid):
            yield from hold(*pyramid.beyond(view.pyramids[view.seat][site]))
            yield from propose(site, pyramid, "Build")
        case pharao.Swap(seat, site, value):
            yield spots.stone(seat, site, value, True)
        case pharao.Thief(seat, site, value, joker):
            yield from (*hold(THIEF), spots.stone(seat, site, value, joker))
        case pharao.Tax():
            yield from hold(TAX)
            yield press("Collect")
        case pharao.Discard(card):
            yield from hold(card)
            yield press("Discard")
        case pharao.Keep(pyramid) if pyramid:
            yield from propose(view.pending.site, pyramid, "Keep this")
        case pharao.Offer(seat, cards, wanted):
            yield from hold(*cards)
            yield press("Trade")
            yield from [spots.seat(seat)] * (view.players > 2)
            yield spots.wanted(wanted)
        case _:
            labels = {"end": ("End turn", "Pass"), "pharaoh": "Play", "keep": "Keep nothing"}
            yield press(labels.get(action.kind, action.kind.capitalize()))
