"""The six rows. A card's height is its number, so one sees which rows join and what they lack."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from textual.geometry import Region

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

_AXIS = 3
_WHY_EMPTY = {"jam": N_("jam"), "complete": N_("cleared")}


@dataclass(frozen=True)
class Lane:
    """The room of one row."""

    area: Region
    rung: int
    """The lines that a card takes."""
    top: int = HIGHEST
    """The number on its highest rung."""

    def place(self, number: int) -> Region:
        y = self.area.y + (self.top - number) * self.rung
        return Region(self.area.x, y, self.area.width, self.rung)

    def paint(self, canvas: Canvas) -> None:
        palette = canvas.palette
        canvas.fill(self.area, palette.well)
        dots = Ink(mix(palette.well, palette.muted, 0.3))
        for y in self.area.line_range[self.rung // 2 :: self.rung]:
            canvas.centre(self.area, y, "·", dots)

    def lay(self, canvas: Canvas, card: Card, mark: str = "", *, lit: bool = False) -> None:
        shown_face = face(card)
        if self.rung == 1 and card.number % 2:  # flat tiles of one colour would run together
            shown_face = replace(shown_face, paper=mix(shown_face.paper, BLACK, 0.1))
        if lit:
            shown_face = replace(shown_face, paper=mix(shown_face.paper, "#ffffff", 0.35))
        draw_tile(canvas, self.place(card.number), _aligned(shown_face), mark)

    def foresee(self, canvas: Canvas, cards: Sequence[Card], *, faintly: bool = False) -> None:
        ink = Ink(mix(canvas.palette.well, canvas.palette.accent, 0.6))
        for card in cards:
            glass = replace(_aligned(face(card)), paper=GOLD)
            strength = 0.07 if faintly else 0.28
            place = self.place(card.number)
            draw_ghost(canvas, place, glass, ink if faintly else canvas.palette.lit, strength)


def paint_rows(canvas: Canvas, area: Region, rung: int, controls: PrimoControls) -> None:
    axis, room = area.split_vertical(_AXIS)
    pitch = min(20, room.width // len(SLOTS))
    gap = 1 if pitch < 12 else 2 if pitch < 17 else 3
    lefts = spread(room, [pitch - gap] * len(SLOTS), gap)
    lanes = [Lane(Region(x, area.y + 1, pitch - gap, area.height - 1), rung) for x in lefts]
    wanted = {card.number for card in controls.lifted() or controls.numbers}
    for number in range(1, HIGHEST + 1):
        ink = canvas.palette.lit if number in wanted else canvas.palette.faint
        y = lanes[0].place(number).y + rung // 2
        canvas.text(max(axis.x, lefts[0] - _AXIS), y, f"{number:>2}", ink)
    for slot, lane in enumerate(lanes):
        _paint_row(canvas, lane, slot, controls)


def _paint_row(canvas: Canvas, lane: Lane, slot: int, controls: PrimoControls) -> None:
    view, palette = controls.view, canvas.palette
    row, action = view.rows[slot], controls.targets().get(slot)
    heading = Region(lane.area.x, lane.area.y - 1, lane.area.width, 1)
    if action or controls.source == slot:
        canvas.fill(heading, GOLD)
    label = {Take: "{} ▸" if not slot else "◂ {}", Top: "{} ▴"}.get(type(action), "{} ▾")
    ink = PRIMARY if action or controls.source == slot else bold(palette.muted)
    canvas.centre(heading, heading.y, label.format(SLOTS[slot]) if action else SLOTS[slot], ink)
    whole = heading.union(lane.area)
    canvas.mark(spots.row(slot), whole, anchor=heading)
    canvas.places[spots.row(slot)] = whole
    lane.paint(canvas)

    marks = dict.fromkeys(controls.movable(slot), "↔")
    if row and (sides := [side for side, _seat in controls.takers(slot)]):
        marks = {row[0]: "◂" if sides == [SLOTS[-1]] else "▸"}
    lifted = controls.lifted() if controls.source == slot else ()
    for card in row:
        lane.lay(canvas, card, "↔" if card in lifted else marks.get(card, ""), lit=card in lifted)
    ends = [row[0].number, row[-1].number] if row else [HIGHEST // 2] * 2
    canvas.places[spots.head(slot)], canvas.places[spots.end(slot)] = map(lane.place, ends)

    match action:
        case Play(card):
            lane.foresee(canvas, [card])
        case Top(cards=cards):
            lane.foresee(canvas, cards)
        case Move(source):
            lane.foresee(canvas, view.rows[source][view.rules.cut(view.rows[source], row) :])
        case None if row and not controls.has_selection:
            fitting = (card for card in controls.playable() if view.rules.fits(card, row[-1]))
            lane.foresee(canvas, sorted(fitting)[:1], faintly=True)
        case None if not row:
            last = next((each.kind for each in reversed(view.events) if each.row == slot), "")
            middle = lane.place(HIGHEST // 2 + 1).y + overhang(lane.rung)
            canvas.centre(lane.area, middle, _(_WHY_EMPTY.get(last, N_("free"))), palette.faint)


def _aligned(shown_face: Face) -> Face:
    return replace(shown_face, label=f"{shown_face.label:>2}")
