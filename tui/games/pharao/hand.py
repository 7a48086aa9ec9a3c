"""Draws the player's hand: card by card while they fit, else one stack for each kind."""

from collections.abc import Sequence

from textual.geometry import Region

from cardhall.engine.games.pharao.cards import KINDS, Card
from cardhall.tui.drawing.canvas import BOLD, DOUBLE, HEAVY, PLAIN, Canvas, Spot, spread
from cardhall.tui.drawing.cards import draw_card, draw_closed_hand
from cardhall.tui.games.pharao import spots
from cardhall.tui.games.pharao.controls import PharaoControls
from cardhall.tui.games.pharao.faces import face


def card_width(card: Card, least: int) -> int:
    return max(least, len(face(card).label) + 2)


def paint_hand(canvas: Canvas, area: Region, width: int, controls: PharaoControls) -> None:
    hand = controls.view.hand
    canvas.places[spots.holder(controls.seat)] = area
    if controls.seat not in controls.hands:
        draw_closed_hand(canvas, area, width, controls.view.hand_sizes[controls.seat])
    elif controls.partner is not None:
        kinds = [card for card in KINDS if card not in controls.cards]
        for card, place in zip(kinds, _squeezed_places(area, kinds, width), strict=True):
            _paint_card(canvas, place, card, spots.wanted(card), HEAVY)
    elif (places := _places(area, hand, width)) is not None:
        for index, (card, place) in enumerate(zip(hand, places, strict=True)):
            spot = spots.hand(index)
            _paint_card(canvas, place, card, spot, DOUBLE if controls.is_selected(spot) else PLAIN)
    else:
        kinds = list(dict.fromkeys(hand))
        for card, place in zip(kinds, _squeezed_places(area, kinds, width), strict=True):
            picked, held = controls.cards.count(card), hand.count(card)
            drawn = _paint_card(canvas, place, card, spots.stack(card), DOUBLE if picked else PLAIN)
            count = f"{picked}/{held}" if picked else f"×{held}" if held > 1 else ""
            canvas.centre(drawn, drawn.bottom - 1, count, face(card).ink + BOLD)


def _places(area: Region, cards: Sequence[Card], widest: int) -> list[Region] | None:
    """Room for each card, as wide as fits; None if they do not fit at all."""
    for least, gap in (*((width, 1) for width in range(widest, 4, -2)), (5, 0)):
        widths = [card_width(card, least) for card in cards]
        if sum(widths) + gap * (len(widths) - 1) <= area.width:
            lefts = zip(spread(area, widths, gap), widths, strict=True)
            return [Region(x, area.y, width, area.height) for x, width in lefts]
    return None


def _squeezed_places(area: Region, kinds: Sequence[Card], widest: int) -> list[Region]:
    """One card of each kind always fits, if need be with a long label cut short."""
    width = area.width // len(kinds)
    equal = [Region(x, area.y, width, area.height) for x in spread(area, [width] * len(kinds), 0)]
    return _places(area, kinds, widest) or equal


def _paint_card(canvas: Canvas, room: Region, card: Card, spot: Spot, border: str) -> Region:
    """A selected card rises into the spare line at the top of its room."""
    place = Region(room.x, room.y + (border != DOUBLE), room.width, room.height - 1)
    draw_card(canvas, place, face(card), border)
    canvas.mark(spot, room, anchor=place)
    return place
