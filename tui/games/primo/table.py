"""Draws a Primo table: the race, the rows on their ladder, and the player's hand and pile."""

from textual.geometry import Region

from cardhall.engine.games.primo.cards import HIGHEST
from cardhall.engine.games.primo.rules import HAND_SIZE
from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.cards import draw_card, draw_fan, draw_place
from cardhall.tui.drawing.colours import BLACK, mix
from cardhall.tui.drawing.geometry import spread
from cardhall.tui.drawing.themes import PRIMARY
from cardhall.tui.drawing.tiles import overhang
from cardhall.tui.games.primo import spots
from cardhall.tui.games.primo.controls import PrimoControls
from cardhall.tui.games.primo.faces import BACK, face
from cardhall.tui.games.primo.ladder import paint_rows
from cardhall.tui.games.primo.race import paint_race
from cardhall.tui.text.language import _

_CARDS = ((8, 3), (8, 4), (10, 6), (13, 8))
"""Widths and heights, of which the first is for when nothing else fits."""
_ROOM_FOR_HAND = {3: 10, 2: 7}
"""By the lines of a rung, the least that a ladder so tall must leave."""


def paint(canvas: Canvas, area: Region, controls: PrimoControls) -> None:
    def ladder(rung: int) -> int:
        return 1 + HIGHEST * rung + overhang(rung)

    canvas.fill(area, canvas.palette.felt)
    rung = next((n for n, room in _ROOM_FOR_HAND.items() if ladder(n) + room <= area.height), 1)
    spare, places = area.height - ladder(rung), max(HAND_SIZE, *controls.view.hand_sizes) + 1
    fitting = [
        (width, height)
        for width, height in _CARDS[: canvas.appearance.card_size + 2]
        if height < spare and places * (width + 1) + 4 <= area.width
    ]
    width, height = max(fitting, default=((area.width - 4) // places - 1, 3))
    margin = min(2, max(0, spare - height - 1) // 2)
    upper, hand = area.split_horizontal(-height - 1 - min(1, margin))
    race, rows = upper.split_vertical(min(42, max(27, area.width * 3 // 11)))
    paint_race(canvas, race, controls)
    top = rows.y + (rows.height - ladder(rung)) // 2
    paint_rows(canvas, Region(rows.x, top, rows.width, ladder(rung)), rung, controls)
    if height > 4:
        rail = mix(canvas.palette.felt, BLACK, 0.14)
        canvas.pixels(
            area.x, 2 * hand.y + height + 2, area.width, 2 * hand.height - height - 2, rail
        )
    _paint_hand(canvas, Region(hand.x, hand.y, hand.width, height + 1), width, places - 1, controls)


def _paint_hand(
    canvas: Canvas, area: Region, width: int, places: int, controls: PrimoControls
) -> None:
    """A picked card rises into the line where its key was."""
    view, palette, seat, height = controls.view, canvas.palette, controls.seat, area.height - 1
    gap = min(3, (area.width - 4) // (places + 1) - width)
    pile_x, *lefts = spread(area, [width + 2] + [width] * places, gap)
    cards = Region(lefts[0], area.y + 1, lefts[-1] + width - lefts[0], height)
    if seat not in controls.hands:
        draw_fan(canvas, cards, width, view.hand_sizes[seat], BACK)
    playable = controls.playable()
    for index, (x, card) in enumerate(zip(lefts, controls.hands.get(seat, ()), strict=False)):
        picked = controls.is_selected(spots.hand(index))
        place = Region(x, area.y + (not picked), width, height)
        draw_card(canvas, place, face(card), lit=picked)
        if controls.active and not picked:
            key, ink = (f" ▴{index + 1} ", PRIMARY) if card in playable else (f"{index + 1}", None)
            canvas.centre(place, area.y, key, ink or palette.faint)
        canvas.mark(spots.hand(index), Region(x, area.y, width, area.height), anchor=place)
    pile = Region(pile_x, area.y + 1, width, height)
    if view.pile_sizes[seat]:
        draw_card(canvas, pile, BACK)
    else:
        draw_place(canvas, pile, "", palette.faint)
    label = _("pile {count}", count=view.pile_sizes[seat])
    canvas.centre(pile.grow((0, 2, 0, 2)), area.y, label, palette.faint)
    canvas.places |= {spots.seat(seat): cards, spots.pile(seat): pile}
