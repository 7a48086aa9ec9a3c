"""Draws a Primo table: the opponents, the six rows, and the player's hand and pile."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region

from cardhall.engine.core.messages import N_
from cardhall.engine.core.protocol import opponents
from cardhall.engine.games.primo.actions import Take, Top
from cardhall.engine.games.primo.cards import CARDS, Card
from cardhall.engine.games.primo.rules import HAND_SIZE, SLOTS
from cardhall.tui.drawing.canvas import BOLD, DOUBLE, HEAVY, PLAIN, Canvas, clip, spread
from cardhall.tui.drawing.cards import BACK, draw_back, draw_card, draw_closed_hand, draw_outline
from cardhall.tui.drawing.seats import draw_seat
from cardhall.tui.games.primo import spots
from cardhall.tui.games.primo.controls import PrimoControls
from cardhall.tui.games.primo.faces import face, name
from cardhall.tui.text.language import _
from cardhall.tui.text.names import Sentence


class Scale(NamedTuple):
    """The width and height of a card, and the room around the cards."""

    width: int
    height: int
    seat_height: int
    margin: int


_SMALL, _MEDIUM, _LARGE = Scale(9, 3, 2, 0), Scale(9, 5, 4, 0), Scale(11, 7, 4, 1)
_WHY_EMPTY = {"jam": N_("JAM"), "complete": N_("13 to 1")}
_OWN_PILE = Sentence(N_("Your pile"), N_("{name}'s pile"))


def paint(canvas: Canvas, area: Region, controls: PrimoControls) -> None:
    room = 2 if area.height >= 34 and area.width >= 92 else int(area.height >= 25)
    scale = (_SMALL, _MEDIUM, _LARGE)[min(room, canvas.card_size)]
    area = area.shrink((scale.margin, 0, scale.margin, 0))
    seats, rest = area.split_horizontal(max(scale.seat_height, 3 * (len(controls.hands) > 1)))
    rows, hand = rest.shrink((scale.margin, 0, 0, 0)).split_horizontal(-scale.height - 1)
    _paint_opponents(canvas, seats, controls)
    gap = min(5, (area.width - len(SLOTS) * scale.width) // (len(SLOTS) + 1))
    for slot, x in enumerate(spread(rows, [scale.width] * len(SLOTS), gap)):
        _paint_row(canvas, Region(x, rows.y, scale.width, rows.height), slot, scale, controls)
    _paint_hand(canvas, hand, scale, controls)


def paint_cover(canvas: Canvas) -> None:
    height = 5 if canvas.area.height >= 9 else 3
    top = (canvas.area.height - height - 2) // 2
    rows = [["9y", "8b", "7y"], ["13b", "12b"], ["top"]]
    rows = rows[: (canvas.area.width + 2) // 11]
    for x, names in zip(spread(canvas.area, [9] * len(rows), 2), rows, strict=True):
        for step, card in enumerate(names):
            place = Region(x, top + step, 9, height)
            _paint_laid_card(canvas, place, CARDS[card], PLAIN, card != names[-1])


def _paint_opponents(canvas: Canvas, area: Region, controls: PrimoControls) -> None:
    view, palette = controls.view, canvas.palette
    seats = opponents(controls.seat, view.players)
    width = min(26, area.width // len(seats))
    gap = min(2, (area.width - width * len(seats)) // len(seats))
    for seat, x in zip(seats, spread(area, [width] * len(seats), gap), strict=True):
        place, player = Region(x, area.y, width, area.height), controls.names[seat]
        canvas.places[spots.seat(seat)] = canvas.places[spots.pile(seat)] = place
        on_turn = seat == view.turn and not view.outcome
        pile, hand = view.pile_sizes[seat], view.hand_sizes[seat]
        label, style = (f"▸ {player}", palette.lit) if on_turn else (player, BOLD)
        if seat in controls.hands:
            canvas.centre(
                place,
                place.y,
                _("{name} pile {pile}", name=clip(label, width - 9), pile=pile),
                style,
            )
            _paint_open_hand(canvas, place.shrink((1, 0, 0, 0)), controls.hands[seat])
            continue
        if area.height < 4:
            canvas.centre(place, place.y, label, style)
            canvas.centre(
                place,
                place.y + 1,
                _("pile {pile} hand {hand}", pile=pile, hand=hand),
                palette.faint,
            )
            continue
        inner = draw_seat(canvas, place, player, lit=on_turn)
        counts = _("pile {count:>2}", count=pile), _("hand {count:>2}", count=hand)
        for y, (label, backs) in enumerate(zip(counts, (math.ceil(pile / 4), hand), strict=True)):
            text = canvas.text(inner.x + 1, inner.y + y, f"{label} ")
            canvas.text(text.right, text.y, "░" * min(backs, inner.right - text.right), BACK)


def _paint_open_hand(canvas: Canvas, area: Region, hand: Sequence[Card]) -> None:
    in_a_line = HAND_SIZE if area.width > 5 * HAND_SIZE else HAND_SIZE // 2
    for y, first in enumerate(range(0, len(hand), in_a_line), start=area.y):
        cards = hand[first : first + in_a_line]
        for card, x in zip(cards, spread(area, [4] * len(cards), 1), strict=True):
            canvas.text(x, y, f"{name(card):^4}", face(card).ink + BOLD)


def _paint_row(
    canvas: Canvas, area: Region, slot: int, scale: Scale, controls: PrimoControls
) -> None:
    view, palette = controls.view, canvas.palette
    row, action = view.rows[slot], controls.targets().get(slot)
    touched = [event for event in view.events if event.row == slot and event.kind != "take"]
    label = f"▸ {SLOTS[slot]} ◂" if action else SLOTS[slot]
    if isinstance(action, Top):
        label = _("▴ {row} TOP", row=SLOTS[slot])
    letter = canvas.centre(area, area.y, label, palette.lit if action else BOLD)
    canvas.mark(spots.row(slot), area.grow((0, 1, 0, 1)), anchor=letter)

    top, room, tallest = area.y + 1, area.height - 1, max(5, scale.height)
    place = Region(area.x, top, area.width, tallest)
    canvas.places[spots.head(slot)] = canvas.places[spots.end(slot)] = place
    if not row:
        why = _(_WHY_EMPTY.get(touched[-1].kind, "")) if touched else ""
        draw_outline(canvas, place, "▾" if action else why, lit=bool(action or why))
        return

    step = 2 if scale is _LARGE and 2 * len(row) + scale.height <= room else 1
    lifted = len(row) - len(controls.lifted() if controls.source == slot else ())
    # What the last action laid here stands out, until the next one.
    fresh = touched[-1].cards if touched and touched[-1] is view.events[-1] else ()
    for index, card in enumerate(row):
        height = min(tallest, room - step * index)
        place = Region(area.x, top + step * index, area.width, height)
        border = DOUBLE if index >= lifted else HEAVY if card in fresh else PLAIN
        _paint_laid_card(canvas, place, card, border, index < len(row) - 1)
    canvas.places[spots.end(slot)] = place
    if action and not isinstance(action, Top | Take):
        if place.bottom + 3 <= area.bottom:
            draw_outline(canvas, Region(area.x, place.bottom, area.width, 3), "▾", lit=True)
        else:
            canvas.centre(area, place.bottom - 1, " ▾ ", palette.primary)


def _paint_laid_card(canvas: Canvas, area: Region, card: Card, border: str, covered: bool) -> None:
    """A covered card shows only its top edge, so its label moves there."""
    look = face(card)
    draw_card(canvas, area, look, border)
    if covered or area.height < 3:
        canvas.fill(area.shrink((1, 1, 1, 1)), look.ink)
        canvas.box(area, border, look.ink)
        canvas.centre(area, area.y, f" {look.label:>4} ", look.ink + BOLD)


def _paint_hand(canvas: Canvas, area: Region, scale: Scale, controls: PrimoControls) -> None:
    view, palette = controls.view, canvas.palette
    places = max(HAND_SIZE, view.hand_sizes[controls.seat])
    width = min(scale.width, (area.width - scale.width - 4) // places - 1)
    *lefts, pile_x = spread(area, [width] * places + [scale.width + 3], 1)
    playable = controls.playable()
    cards = Region(lefts[0], area.y, pile_x - 1 - lefts[0], area.height)
    if controls.seat not in controls.hands:
        draw_closed_hand(canvas, cards, width, view.hand_sizes[controls.seat])
    for index, (x, card) in enumerate(
        zip(lefts, controls.hands.get(controls.seat, ()), strict=False)
    ):
        selected = controls.is_selected(spots.hand(index))
        place = Region(x, area.y + (not selected), width, scale.height)
        draw_card(canvas, place, face(card), DOUBLE if selected else PLAIN)
        if card in playable and not selected:
            canvas.centre(place, area.y, "▴", palette.lit)
        canvas.mark(spots.hand(index), Region(x, area.y, width, area.height), anchor=place)
    pile = Region(pile_x + 3, area.y + 1, scale.width, scale.height)
    draw_back(canvas, pile, view.pile_sizes[controls.seat])
    canvas.places |= {spots.seat(controls.seat): cards, spots.pile(controls.seat): pile}
    label = controls.names.say(_OWN_PILE, controls.seat)
    canvas.centre(pile.grow((0, 3, 0, 3)), area.y, label, palette.faint)
