"""Positions the boxes of the web page's bracket, and the links that bots follow between them."""

from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple
from unicodedata import east_asian_width

from cardhall.engine.core.messages import Message
from cardhall.tournaments.results.report import Placing, Report, StageReport
from cardhall.tournaments.results.short_names import short_names
from cardhall.tournaments.scheduling.bracket_layout import box_tops, feeds

WIDTH, ROW, _GAP, _SPACE = 216, 22, 36, 12
"""The sizes in pixels of a box's width, a row in a box, the gap between columns, and the least
space between boxes."""
_NAME_WIDTH = WIDTH - 70
"""The pixels that a box has for a name, between the bot's dot and its share of the wins."""


class StageBox(NamedTuple):
    """The box of a group or a tie, with the position of its top left corner."""

    stage: StageReport
    x: int
    y: int

    @property
    def height(self) -> int:
        return ROW * (len(self.stage.placings) + 1) + 4

    def middle_of(self, place: int) -> int:
        return self.y + ROW * (place + 1) + ROW // 2


class Link(NamedTuple):
    """A curve from one box to a box of the next round."""

    start: tuple[int, int]
    end: tuple[int, int]
    entrant: int | None
    """The bot that advanced along this link, or None if the earlier box is not yet decided."""


@dataclass(frozen=True)
class Bracket:
    boxes: list[StageBox]
    links: list[Link]
    width: int
    height: int
    labels: dict[str, str]
    """For each bot's name, a label that fits into a box."""
    box_width: int = WIDTH


def lay_out(report: Report) -> Bracket:
    champion = report.standings[0].entrant if report.champion else None
    placing = Placing(champion, report.champion, advances=champion is not None)
    last = StageReport(Message("Champion"), [placing], [0])
    stages = [[StageBox(stage, 0, 0) for stage in column] for column in [*report.columns(), [last]]]
    height = max(sum(box.height + _SPACE for box in column) for column in stages)
    columns = [_spread(column, n * (WIDTH + _GAP), height) for n, column in enumerate(stages)]
    links = [
        link
        for before, after in pairwise(columns)
        for one in before
        for other in after
        for link in _links(one, other)
    ]
    boxes = [box for column in columns for box in column]
    labels = short_names(report.plan.labels, _NAME_WIDTH, _pixels)
    return Bracket(boxes, links, boxes[-1].x + WIDTH, height, labels)


def _pixels(text: str) -> float:
    """Estimates the width of a text in bold, generously, since the reader's font is not known."""

    def width(char: str) -> float:
        if east_asian_width(char) in "WF" or char in "MWmw@%…":
            return 14
        return (
            5.5
            if char in "fijlrtI.,:;'() "
            else 8.5
            if char.isascii() and not char.isupper()
            else 11
        )

    return sum(map(width, text))


def _spread(column: list[StageBox], x: int, height: int) -> list[StageBox]:
    tops = box_tops([box.height for box in column], height)
    return [StageBox(box.stage, x, top) for box, top in zip(column, tops, strict=True)]


def _links(one: StageBox, other: StageBox) -> list[Link]:
    if not one.stage.is_decided:
        start, end = (
            (one.x + WIDTH, one.y + one.height // 2),
            (other.x, other.y + other.height // 2),
        )
        return [Link(start, end, None)] if feeds(one.stage, other.stage) else []
    return [
        Link(
            (one.x + WIDTH, one.middle_of(here)), (other.x, other.middle_of(there)), before.entrant
        )
        for here, before in enumerate(one.stage.placings)
        for there, after in enumerate(other.stage.placings)
        if before.advances and before.entrant == after.entrant
    ]
