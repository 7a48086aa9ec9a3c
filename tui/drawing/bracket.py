"""A knock-out as a picture: a column of boxes for each round, joined by lines."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from textual.geometry import Region

from cardhall.tournaments.scheduling.bracket_layout import box_tops, feeds, in_tree_order
from cardhall.tui.drawing.canvas import Canvas, Spot
from cardhall.tui.drawing.colours import BOLD, bold
from cardhall.tui.drawing.geometry import abridge, clip, inset, spread
from cardhall.tui.drawing.grid import SOLID
from cardhall.tui.drawing.portraits import draw_portrait
from cardhall.tui.drawing.trophy import draw_trophy

_WIDEST_BOX = 40
_SLOT_HEIGHTS = (6, 4, 2)
"""Those of the portraits. With less room, a slot is one line."""
_JOINTS = {
    "lr": "─", "du": "│", "dl": "╮", "lu": "╯", "dr": "╭", "ru": "╰",
    "dlu": "┤", "dru": "├", "dlr": "┬", "lru": "┴", "dlru": "┼",
}  # fmt: skip
"""By the ways that lead out of a cell: down, left, right and up."""


class Slot(NamedTuple):
    """A player in a box. One with no colour is not known yet, and its name says who will come."""

    name: str
    colour: str = ""
    animal: str = ""
    score: str = ""
    through: bool | None = None
    """None until the box is decided."""
    wins: str = ""


class TieBox(NamedTuple):
    title: str
    slots: Sequence[Slot]
    lines: Sequence[int]
    """Of the bracket, as in a `Tie`. It is joined to each box of the next round that shares one."""
    lit: bool = False
    spot: Spot | None = None


def draw_bracket(
    canvas: Canvas, area: Region, rounds: Sequence[Sequence[TieBox]], gap: int
) -> Region:
    """Returns where the last box is. It needs a line for each slot, and two for each box."""
    rounds = in_tree_order(rounds)
    width = min(_WIDEST_BOX, (area.width + gap) // len(rounds) - gap)
    each = next((h for h in _SLOT_HEIGHTS if _fits(rounds, h, area.height, width)), 1)
    columns = [
        list(zip(boxes, _stack(boxes, Region(x, area.y, width, area.height), each), strict=True))
        for x, boxes in zip(spread(area, [width] * len(rounds), gap), rounds, strict=True)
    ]
    for column in columns:
        for box, place in column:
            _draw_box(canvas, place, box, each)
    for before, after in pairwise(columns):
        links = [(one, to) for a, one in before for b, to in after if feeds(a, b)]
        _draw_links(canvas, links)
    return columns[-1][-1][1]


def draw_champion(canvas: Canvas, final: Region, side: int, champion: Slot | None) -> None:
    """The trophy, `side` cells wide, to the right of the final."""
    room = Region(final.right + 4, final.y + final.height // 2 - side // 4, side, side // 2)
    _draw_links(canvas, [(final, room)])
    trophy = draw_trophy(canvas, room)
    if champion:
        canvas.centre(room, trophy.bottom, champion.name, bold(champion.colour))


def _draw_links(canvas: Canvas, links: Sequence[tuple[Region, Region]]) -> None:
    """From the right edge of the first of each pair to the left edge of the second."""
    ways: defaultdict[tuple[int, int], set[str]] = defaultdict(set)
    for one, other in links:
        start, end = (each.y + each.height // 2 for each in (one, other))
        bend = (one.right + other.x) // 2
        for x in range(one.right - 1, other.x):
            ways[x, start if x < bend else end].add("r")
            ways[x + 1, start if x < bend else end].add("l")
        for y in range(min(start, end), max(start, end)):
            ways[bend, y].add("d")
            ways[bend, y + 1].add("u")
    for (x, y), found in ways.items():
        if joint := _JOINTS.get("".join(sorted(found))):  # an end has one way, and lies on a box
            canvas.text(x, y, joint, canvas.palette.faint)


def _heights(boxes: Sequence[TieBox], each: int) -> list[int]:
    return [each * len(box.slots) + 2 for box in boxes]


def _fits(rounds: Sequence[Sequence[TieBox]], each: int, height: int, width: int) -> bool:
    if any(slot.colour and not slot.animal for box in rounds[0] for slot in box.slots):
        return False
    return width >= 2 * each + 18 and all(sum(_heights(one, each)) <= height for one in rounds)


def _stack(boxes: Sequence[TieBox], column: Region, each: int) -> list[Region]:
    """With the spare room shared out evenly."""
    heights = _heights(boxes, each)
    tops = box_tops(heights, column.height)
    return [
        Region(column.x, column.y + top, column.width, height)
        for top, height in zip(tops, heights, strict=True)
    ]


def _draw_box(canvas: Canvas, place: Region, box: TieBox, each: int) -> None:
    palette, inner = canvas.palette, inset(place, 1, 1)
    canvas.box(place, SOLID, palette.lit if box.lit else palette.faint)
    title = f" {clip(box.title, place.width - 6)} "
    canvas.text(place.x + 2, place.y, title, palette.lit if box.lit else BOLD)
    for number, slot in enumerate(box.slots):
        _draw_slot(canvas, Region(inner.x, inner.y + each * number, inner.width, each), slot)
    if box.spot:
        canvas.catch(box.spot, place)


def _draw_slot(canvas: Canvas, row: Region, slot: Slot) -> None:
    palette, y = canvas.palette, row.y + (row.height - 1) // 2
    if not slot.colour:
        canvas.centre(row, y, slot.name, palette.faint)
        return
    if slot.through:
        canvas.fill(row, palette.felt)
        canvas.right(row, y, "▸", palette.lit)
    text = row.shrink((0, 1, 0, 1))
    if row.height > 1:
        text = text.shrink((0, 0, 0, draw_portrait(canvas, text, slot.animal).width + 1))
        canvas.text(text.x, y + 1, clip(slot.score, text.width + 1), palette.faint)
    else:
        text = text.shrink((0, canvas.right(text, y, slot.score).width + 1, 0, 0))
    if slot.wins:
        text = text.shrink(
            (0, canvas.right(text.shrink((0, 1, 0, 0)), y, slot.wins).width + 2, 0, 0)
        )
    ink = palette.faint if slot.through is False else bold(slot.colour)
    canvas.text(text.x, y, abridge(slot.name, text.width), ink)
