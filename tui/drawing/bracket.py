"""Draws a knock-out's bracket: a column of boxes for each round, joined by lines."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from textual.geometry import Region

from cardhall.tournaments.scheduling.bracket_layout import box_tops, feeds, in_tree_order
from cardhall.tui.drawing.canvas import Canvas, Spot
from cardhall.tui.drawing.colours import BOLD, bold
from cardhall.tui.drawing.geometry import abridged, clip, inset, spread
from cardhall.tui.drawing.grid import SOLID
from cardhall.tui.drawing.portraits import draw_portrait
from cardhall.tui.drawing.trophy import draw_trophy

_WIDEST_BOX = 40
_SLOT_HEIGHTS = (6, 4, 2)
"""The heights of the portraits that a slot can show. With less room, a slot is one line."""
_JOINTS = {
    "lr": "─", "du": "│", "dl": "╮", "lu": "╯", "dr": "╭", "ru": "╰",
    "dlu": "┤", "dru": "├", "dlr": "┬", "lru": "┴", "dlru": "┼",
}  # fmt: skip
"""The box-drawing character for each set of directions out of a cell: down, left, right, up."""


class Slot(NamedTuple):
    """One player's row in a box of the bracket.

    A slot with no colour has no player yet, and its name describes who will come.
    """

    name: str
    colour: str = ""
    animal: str = ""
    score: str = ""
    through: bool | None = None
    """Whether the player advances, or None while the box is not decided."""
    wins: str = ""


class TieBox(NamedTuple):
    """One box of the bracket, which shows a group or a match with its players."""

    title: str
    slots: Sequence[Slot]
    lines: Sequence[int]
    """The lines of the bracket that the box is on. It is linked to each box of the next round that
    shares one of them."""
    lit: bool = False
    spot: Spot | None = None


def draw_bracket(
    canvas: Canvas, area: Region, rounds: Sequence[Sequence[TieBox]], gap: int
) -> Region:
    """Draws the rounds of a bracket into `area`, and returns the region of the last box.

    The area needs a line of height for each slot of a round, and two more for each box.
    """
    rounds = in_tree_order(rounds)
    width = min(_WIDEST_BOX, (area.width + gap) // len(rounds) - gap)
    slot_height = next((h for h in _SLOT_HEIGHTS if _fits(rounds, h, area.height, width)), 1)
    columns = [
        list(
            zip(
                boxes,
                _stack(boxes, Region(x, area.y, width, area.height), slot_height),
                strict=True,
            )
        )
        for x, boxes in zip(spread(area, [width] * len(rounds), gap), rounds, strict=True)
    ]
    names = tuple(
        slot.name for boxes in rounds for box in boxes for slot in box.slots if slot.colour
    )
    for column in columns:
        for box, place in column:
            _draw_box(canvas, place, box, slot_height, names)
    for before, after in pairwise(columns):
        links = [(start, end) for box, start in before for later, end in after if feeds(box, later)]
        _draw_links(canvas, links)
    return columns[-1][-1][1]


def draw_champion(canvas: Canvas, final: Region, side: int, champion: Slot | None) -> None:
    """Draws the trophy, `side` cells wide, and the champion's name to the right of the final."""
    room = Region(final.right + 4, final.y + final.height // 2 - side // 4, side, side // 2)
    _draw_links(canvas, [(final, room)])
    trophy = draw_trophy(canvas, room)
    if champion:
        canvas.centre(room, trophy.bottom, champion.name, bold(champion.colour))


def _draw_links(canvas: Canvas, links: Sequence[tuple[Region, Region]]) -> None:
    """Draws a line for each pair of regions, from the first's right edge to the second's left."""
    ways: defaultdict[tuple[int, int], set[str]] = defaultdict(set)
    for one, other in links:
        start, end = (region.y + region.height // 2 for region in (one, other))
        bend = (one.right + other.x) // 2
        for x in range(one.right - 1, other.x):
            ways[x, start if x < bend else end].add("r")
            ways[x + 1, start if x < bend else end].add("l")
        for y in range(min(start, end), max(start, end)):
            ways[bend, y].add("d")
            ways[bend, y + 1].add("u")
    for (x, y), found in ways.items():
        # The end of a link has only one direction and lies on a box, so nothing is drawn there.
        if joint := _JOINTS.get("".join(sorted(found))):
            canvas.text(x, y, joint, canvas.palette.faint)


def _heights(boxes: Sequence[TieBox], slot_height: int) -> list[int]:
    return [slot_height * len(box.slots) + 2 for box in boxes]


def _fits(rounds: Sequence[Sequence[TieBox]], slot_height: int, height: int, width: int) -> bool:
    """Tells whether all rounds fit the room if their slots have portraits of this height."""
    if any(slot.colour and not slot.animal for box in rounds[0] for slot in box.slots):
        return False
    return width >= 2 * slot_height + 18 and all(
        sum(_heights(one, slot_height)) <= height for one in rounds
    )


def _stack(boxes: Sequence[TieBox], column: Region, slot_height: int) -> list[Region]:
    """Places a round's boxes in a column, with the spare room shared out evenly."""
    heights = _heights(boxes, slot_height)
    tops = box_tops(heights, column.height)
    return [
        Region(column.x, column.y + top, column.width, height)
        for top, height in zip(tops, heights, strict=True)
    ]


def _draw_box(
    canvas: Canvas, place: Region, box: TieBox, slot_height: int, names: tuple[str, ...]
) -> None:
    palette, inner = canvas.palette, inset(place, 1, 1)
    canvas.box(place, SOLID, palette.lit if box.lit else palette.faint)
    title = f" {clip(box.title, place.width - 6)} "
    canvas.text(place.x + 2, place.y, title, palette.lit if box.lit else BOLD)
    for number, slot in enumerate(box.slots):
        row = Region(inner.x, inner.y + slot_height * number, inner.width, slot_height)
        _draw_slot(canvas, row, slot, names)
    if box.spot:
        canvas.catch(box.spot, place)


def _draw_slot(canvas: Canvas, row: Region, slot: Slot, names: tuple[str, ...]) -> None:
    """Draws one slot. Its name is shortened so that it differs from all the bracket's `names`."""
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
    canvas.text(text.x, y, abridged(names, text.width)[slot.name], ink)
