"""Draws Primo's six rows side by side, on a common scale from 13 at the top to 1 at the bottom.

Every card is drawn at the height of its number, like a rung of a ladder. So a player can see which
rows fit together, and which numbers they lack.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from textual.geometry import Region

from cardhall.engine import Action
from cardhall.engine.core.messages import N_
from cardhall.engine.games.primo.actions import Move, Play, Take, Top
from cardhall.engine.games.primo.cards import HIGHEST, Card
from cardhall.engine.games.primo.rules import SLOTS
from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.cards import Face
from cardhall.tui.drawing.colours import BLACK, Ink, bold, mix
from cardhall.tui.drawing.geometry import spread
from cardhall.tui.drawing.themes import GOLD, PRIMARY
from cardhall.tui.drawing.tiles import draw_ghost, draw_tile, overhang
from cardhall.tui.games.primo import spots
from cardhall.tui.games.primo.controls import PrimoControls
from cardhall.tui.games.primo.faces import face
from cardhall.tui.text.language import _

_AXIS_WIDTH = 3
_WHY_EMPTY = {"jam": N_("jam"), "complete": N_("cleared")}
"""The label of an empty slot, by the kind of event that removed its row."""


@dataclass(frozen=True)
class Lane:
    """The vertical strip in which one row is drawn, with a place for each number."""

    area: Region
    rung: int
    """The height of one card, in lines."""
    top: int = HIGHEST
    """The number whose place is at the top of the lane."""

    def place(self, number: int) -> Region:
        """Returns the region in which a card with this number is drawn."""
        y = self.area.y + (self.top - number) * self.rung
        return Region(self.area.x, y, self.area.width, self.rung)

    def paint(self, canvas: Canvas) -> None:
        """Draws the empty lane, with a dot at the place of each number."""
        palette = canvas.palette
        canvas.fill(self.area, palette.well)
        dots = Ink(mix(palette.well, palette.muted, 0.3))
        for y in range(self.area.y + self.rung // 2, self.area.bottom, self.rung):
            canvas.centre(self.area, y, "·", dots)

    def lay(self, canvas: Canvas, card: Card, mark: str = "", *, lit: bool = False) -> None:
        """Draws a card at its place, with `mark` at its edge. A `lit` card is brighter."""
        shown_face = face(card)
        # Cards of one line have no edges, so every other one is darker to keep them apart.
        if self.rung == 1 and card.number % 2 == 1:
            shown_face = replace(shown_face, paper=mix(shown_face.paper, BLACK, 0.1))
        if lit:
            shown_face = replace(shown_face, paper=mix(shown_face.paper, "#ffffff", 0.35))
        draw_tile(canvas, self.place(card.number), _aligned(shown_face), mark)

    def preview(self, canvas: Canvas, cards: Sequence[Card], *, faintly: bool = False) -> None:
        """Draws translucent cards, to show where they would go if they were played here."""
        palette = canvas.palette
        if faintly:
            ink, opacity = Ink(mix(palette.well, palette.accent, 0.6)), 0.07
        else:
            ink, opacity = palette.lit, 0.28
        for card in cards:
            golden = replace(_aligned(face(card)), paper=GOLD)
            draw_ghost(canvas, self.place(card.number), golden, ink, opacity)


def paint_rows(canvas: Canvas, area: Region, rung: int, controls: PrimoControls) -> None:
    """Draws the six rows, and the scale of numbers beside them. A card is `rung` lines high."""
    axis, room = area.split_vertical(_AXIS_WIDTH)
    pitch = min(20, room.width // len(SLOTS))
    if pitch < 12:
        gap = 1
    elif pitch < 17:
        gap = 2
    else:
        gap = 3
    lefts = spread(room, [pitch - gap] * len(SLOTS), gap)
    lanes = [Lane(Region(x, area.y + 1, pitch - gap, area.height - 1), rung) for x in lefts]
    selected = {card.number for card in controls.lifted() or controls.numbers}
    for number in range(1, HIGHEST + 1):
        ink = canvas.palette.lit if number in selected else canvas.palette.faint
        y = lanes[0].place(number).y + rung // 2
        canvas.text(max(axis.x, lefts[0] - _AXIS_WIDTH), y, f"{number:>2}", ink)
    for slot, lane in enumerate(lanes):
        action = controls.targets().get(slot)
        _paint_heading(canvas, lane, slot, action, is_source=controls.source == slot)
        _paint_cards(canvas, lane, slot, controls)
        _paint_preview(canvas, lane, slot, action, controls)


def _paint_heading(
    canvas: Canvas, lane: Lane, slot: int, action: Action | None, *, is_source: bool
) -> None:
    """Draws a row's letter above its lane, and makes the whole row clickable.

    `action` is what a click on the row would do with the selection. If there is one, the heading is
    highlighted, and has an arrow that shows where the cards would go.
    """
    letter = SLOTS[slot]
    match action:
        case None:
            label = letter
        case Take():
            label = f"{letter} ▸" if slot == 0 else f"◂ {letter}"
        case Top():
            label = f"{letter} ▴"
        case _:
            label = f"{letter} ▾"
    heading = Region(lane.area.x, lane.area.y - 1, lane.area.width, 1)
    ink = bold(canvas.palette.muted)
    if action or is_source:
        canvas.fill(heading, GOLD)
        ink = PRIMARY
    canvas.centre(heading, heading.y, label, ink)
    whole = heading.union(lane.area)
    canvas.mark(spots.row(slot), whole, anchor=heading)
    canvas.places[spots.row(slot)] = whole


def _paint_cards(canvas: Canvas, lane: Lane, slot: int, controls: PrimoControls) -> None:
    """Draws a row's cards, with arrows on those that can move or that a Take would hand on."""
    row = controls.view.rows[slot]
    lane.paint(canvas)
    marks = dict.fromkeys(controls.movable(slot), "↔")
    if sides := [side for side, _seat in controls.takers(slot)]:
        marks = {row[0]: "◂" if sides == [SLOTS[-1]] else "▸"}
    lifted = controls.lifted() if controls.source == slot else ()
    for card in row:
        lane.lay(canvas, card, "↔" if card in lifted else marks.get(card, ""), lit=card in lifted)
    # Cards that fly to an empty slot land in the middle of its lane.
    canvas.places[spots.head(slot)] = lane.place(row[0].number if row else HIGHEST // 2)
    canvas.places[spots.end(slot)] = lane.place(row[-1].number if row else HIGHEST // 2)


def _paint_preview(
    canvas: Canvas, lane: Lane, slot: int, action: Action | None, controls: PrimoControls
) -> None:
    """Shows the cards that `action` would add to a row.

    With nothing selected, it faintly shows a hand card that fits. An empty slot that has nothing to
    show says why it is empty.
    """
    view, row = controls.view, controls.view.rows[slot]
    match action:
        case Play(card):
            lane.preview(canvas, [card])
        case Top(cards=cards):
            lane.preview(canvas, cards)
        case Move(source):
            lane.preview(canvas, controls.moved_cards(source, slot))
        case None if row and not controls.has_selection:
            if fitting := [card for card in controls.playable() if view.rules.fits(card, row[-1])]:
                lane.preview(canvas, [min(fitting)], faintly=True)
        case None if not row:
            kinds = (event.kind for event in reversed(view.events) if event.row == slot)
            label = _WHY_EMPTY.get(next(kinds, ""), N_("free"))
            middle = lane.place(HIGHEST // 2 + 1).y + overhang(lane.rung)
            canvas.centre(lane.area, middle, _(label), canvas.palette.faint)


def _aligned(shown_face: Face) -> Face:
    """Pads a card's number to two digits, so that the numbers in a row line up."""
    return replace(shown_face, label=f"{shown_face.label:>2}")
