"""Paints the player's hand: card by card if they all fit, and otherwise as a stack of each kind."""

from collections.abc import Sequence
from dataclasses import replace

from textual.geometry import Region

from cardhall.engine.games.pharao.cards import KINDS, Card
from cardhall.tui.drawing.canvas import Canvas, Spot
from cardhall.tui.drawing.cards import draw_card, draw_fan
from cardhall.tui.drawing.colours import BOLD
from cardhall.tui.drawing.geometry import spread
from cardhall.tui.drawing.window import is_upright
from cardhall.tui.games.pharao import spots
from cardhall.tui.games.pharao.controls import PharaoControls
from cardhall.tui.games.pharao.faces import BACK, KEYS, chip, face

_NARROWEST = 6
"""The width of the narrowest card that has space for a picture."""
_FINGER = 5
"""The width of the narrowest card that a finger can hit."""


def height_of_upright_hand(width: int, controls: PharaoControls) -> int:
    """Returns the lines that the hand needs, which are more if its cards take two rows."""
    kinds = KINDS if controls.partner is not None else set(controls.view.hand)
    return 6 if len(kinds) * _FINGER > width else 5


def paint_hand(canvas: Canvas, area: Region, width: int, controls: PharaoControls) -> None:
    """Paints the hand with cards of at most `width`.

    While the player chooses a card to ask for in a trade, it paints the kinds that they can ask for
    instead.
    """
    hand = controls.view.hand
    canvas.places[spots.holder(controls.seat)] = area
    if controls.seat not in controls.hands:
        count = controls.view.hand_sizes[controls.seat]
        draw_fan(canvas, area.shrink((1, 0, 0, 0)), width, count, BACK)
    elif controls.partner is not None:
        kinds = [card for card in KINDS if card not in controls.cards]
        for card, region in zip(kinds, _card_regions(area, kinds, width), strict=True):
            _paint_card(canvas, region, card, spots.wanted(card), f"({KEYS[card]})", picked=False)
    elif len(hand) * (_FINGER if is_upright(canvas.area.width) else _NARROWEST + 1) <= area.width:
        for index, (card, region) in enumerate(
            zip(hand, _card_regions(area, hand, width), strict=True)
        ):
            spot, key = spots.hand(index), "" if card.number else f"({KEYS[card]})"
            has_keys = controls.active and not canvas.appearance.touch
            note = key if has_keys and controls.view.phase != "start" else ""
            _paint_card(canvas, region, card, spot, note, picked=controls.is_selected(spot))
    else:
        kinds = list(dict.fromkeys(hand))
        for card, region in zip(kinds, _card_regions(area, kinds, width), strict=True):
            picked, held = controls.cards.count(card), hand.count(card)
            note = f"{picked}/{held}" if picked else f"×{held}" if held > 1 else ""
            _paint_card(canvas, region, card, spots.stack(card), note, picked=bool(picked))


def _card_regions(area: Region, cards: Sequence[Card], widest: int) -> list[Region]:
    """Divides an area into a region for each card, side by side, or in two rows if it must."""
    if len(cards) * _FINGER > area.width and area.height >= 6 and is_upright(area.right):
        upper, lower = area.split_horizontal(area.height // 2)
        half = (len(cards) + 1) // 2
        return _card_regions(upper, cards[:half], widest) + _card_regions(
            lower, cards[half:], widest
        )
    pitch = min(widest + 1, area.width // max(1, len(cards)))
    gap = 1 if pitch > 5 else 0
    lefts = spread(area, [pitch - gap] * len(cards), gap)
    return [Region(x, area.y, pitch - gap, area.height) for x in lefts]


def _paint_card(
    canvas: Canvas, region: Region, card: Card, spot: Spot, note: str, *, picked: bool
) -> None:
    """Paints a card with a note above it.

    A picked card rises by a line, and its note goes below.
    """
    place = Region(region.x, region.y if picked else region.y + 1, region.width, region.height - 1)
    draw_card(
        canvas,
        place,
        face(card) if region.width >= _NARROWEST else replace(chip(card), picture=""),
        lit=picked,
    )
    canvas.centre(region, region.bottom - 1 if picked else region.y, note, BOLD)
    canvas.mark(spot, region, anchor=place)
