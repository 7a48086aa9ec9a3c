"""Lays out a Primo table: the players on the left, the rows on the right, and the hand below."""

from collections.abc import Sequence

from textual.geometry import Region

from cardhall.engine.games.primo.cards import HIGHEST
from cardhall.engine.games.primo.rules import HAND_SIZE
from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.cards import draw_card, draw_fan, draw_place
from cardhall.tui.drawing.colours import BLACK, mix
from cardhall.tui.drawing.geometry import centred, spread
from cardhall.tui.drawing.themes import PRIMARY
from cardhall.tui.drawing.tiles import overhang
from cardhall.tui.drawing.window import is_upright
from cardhall.tui.games.primo import spots
from cardhall.tui.games.primo.controls import PrimoControls
from cardhall.tui.games.primo.faces import BACK, face
from cardhall.tui.games.primo.ladder import paint_rows
from cardhall.tui.games.primo.race import height_of_standings, paint_race, paint_standings
from cardhall.tui.text.language import _

_CARD_SIZES = ((8, 3), (8, 4), (10, 6), (13, 8))
"""The widths and heights of a hand card. The first is for very low windows, and the others are the
sizes small, medium and large that a player can choose."""
_ROOM_FOR_HAND = {3: 10, 2: 7}
"""For each height of a card in the rows, the lines that must be left for the hand. If the window
is too low for both heights, a card in the rows is one line high."""


def paint(canvas: Canvas, area: Region, controls: PrimoControls) -> None:
    """Draws the whole table, with the cards as large as `area` allows."""
    canvas.fill(area, canvas.palette.felt)
    if is_upright(area.width):
        _paint_upright(canvas, area, controls)
        return
    rung = _choose_rung(area.height)
    rows_height = _rows_height(rung)
    spare = area.height - rows_height
    hand_places = max(HAND_SIZE, *controls.view.hand_sizes)
    width, height = _choose_card_size(canvas, area.width, spare, hand_places + 1)
    margin = 1 if spare - height >= 3 else 0
    upper, hand = area.split_horizontal(-height - 1 - margin)
    race, rows = upper.split_vertical(min(42, max(27, area.width * 3 // 11)))
    paint_race(canvas, race, controls)
    top = rows.y + (rows.height - rows_height) // 2
    paint_rows(canvas, Region(rows.x, top, rows.width, rows_height), rung, controls)
    if height > 4:  # Large cards lie on a darker band, which looks like the edge of the table.
        edge = mix(canvas.palette.felt, BLACK, 0.14)
        canvas.pixels(
            area.x, 2 * hand.y + height + 2, area.width, 2 * hand.height - height - 2, edge
        )
    _paint_hand(
        canvas, Region(hand.x, hand.y, hand.width, height + 1), width, hand_places, controls
    )


def _paint_upright(canvas: Canvas, area: Region, controls: PrimoControls) -> None:
    """Draws the players at the top, then the rows, and then the hand without the pile."""
    race, rest = area.split_horizontal(height_of_standings(controls))
    paint_standings(canvas, race, controls)
    rung = 2 if rest.height >= _rows_height(2) + 5 else 1
    rows, hand = rest.split_horizontal(-min(7, max(4, rest.height - _rows_height(rung) - 1)))
    paint_rows(canvas, centred(rows, rows.width, _rows_height(rung)), rung, controls)
    places = max(HAND_SIZE, *controls.view.hand_sizes)
    width = min(10, area.width // places - 1)
    _paint_cards(canvas, hand, spread(hand, [width] * places, 1), width, controls)


def _rows_height(rung: int) -> int:
    """Returns the lines that the rows and their headings take, if a card is `rung` lines high."""
    return 1 + HIGHEST * rung + overhang(rung)


def _choose_rung(height: int) -> int:
    """Returns the largest height for a card in the rows that leaves enough room for the hand."""
    for rung, room_for_hand in _ROOM_FOR_HAND.items():
        if _rows_height(rung) + room_for_hand <= height:
            return rung
    return 1


def _choose_card_size(canvas: Canvas, columns: int, lines: int, count: int) -> tuple[int, int]:
    """Returns the largest width and height at which `count` cards fit side by side.

    The size is never larger than the one that the player has chosen.
    """
    allowed = _CARD_SIZES[: canvas.appearance.card_size + 2]
    fitting = [
        (width, height)
        for width, height in allowed
        if height < lines and count * (width + 1) + 4 <= columns
    ]
    return max(fitting, default=((columns - 4) // count - 1, 3))


def _paint_hand(
    canvas: Canvas, area: Region, width: int, places: int, controls: PrimoControls
) -> None:
    """Draws the player's pile and hand, with room for `places` cards of `width` cells."""
    view, palette, seat = controls.view, canvas.palette, controls.seat
    gap = min(3, (area.width - 4) // (places + 1) - width)
    pile_x, *lefts = spread(area, [width + 2] + [width] * places, gap)
    _paint_cards(canvas, area, lefts, width, controls)
    pile = Region(pile_x, area.y + 1, width, area.height - 1)
    if view.pile_sizes[seat]:
        draw_card(canvas, pile, BACK)
    else:
        draw_place(canvas, pile, "", palette.faint)
    label = _("pile {count}", count=view.pile_sizes[seat])
    canvas.centre(pile.grow((0, 2, 0, 2)), area.y, label, palette.faint)
    canvas.places[spots.pile(seat)] = pile


def _paint_cards(
    canvas: Canvas, area: Region, lefts: Sequence[int], width: int, controls: PrimoControls
) -> None:
    """Draws the cards of the hand, each with its shortcut key above it.

    A selected card is raised into that line instead.
    """
    seat, height = controls.seat, area.height - 1
    cards = Region(lefts[0], area.y + 1, lefts[-1] + width - lefts[0], height)
    if seat not in controls.hands:
        draw_fan(canvas, cards, width, controls.view.hand_sizes[seat], BACK)
    playable = controls.playable()
    for index, (x, card) in enumerate(zip(lefts, controls.hands.get(seat, ()), strict=False)):
        is_selected = controls.is_selected(spots.hand(index))
        place = Region(x, area.y if is_selected else area.y + 1, width, height)
        draw_card(canvas, place, face(card), lit=is_selected)
        if controls.active and not is_selected:
            key = "" if canvas.appearance.touch else str(index + 1)
            if card in playable:
                canvas.centre(place, area.y, f" ▴{key} ", PRIMARY)
            else:
                canvas.centre(place, area.y, key, canvas.palette.faint)
        canvas.mark(spots.hand(index), Region(x, area.y, width, area.height), anchor=place)
    canvas.places[spots.seat(seat)] = cards
