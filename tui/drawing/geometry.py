"""Fitting text and things into the room that there is."""

from collections.abc import Sequence
from functools import lru_cache

from rich.cells import cell_len, set_cell_size
from textual.content import Content
from textual.geometry import Region


def clip(text: str, width: int) -> str:
    """For a name or a label. A sentence is wrapped instead."""
    return text if cell_len(text) <= width else set_cell_size(text, max(0, width - 1)) + "…"


def abridge(name: str, width: int) -> str:
    """Keeps both ends, since names such as student-17 often differ only in their last part."""
    if cell_len(name) <= width:
        return name
    end = set_cell_size(name[::-1], max(0, width - 1) // 3).rstrip()[::-1]
    return clip(name, width - cell_len(end)) + end


@lru_cache(maxsize=1024)
def wrap(text: str, width: int) -> tuple[str, ...]:
    return tuple(line.plain.rstrip() for line in Content(text).wrap(max(2, width))) if text else ()


def spread(area: Region, widths: Sequence[int], gap: int) -> list[int]:
    """The left edge of each of several things, centred side by side."""
    x = area.x + (area.width - sum(widths) - gap * (len(widths) - 1)) // 2
    return [x + sum(widths[:index]) + gap * index for index in range(len(widths))]


def centred(area: Region, width: int, height: int) -> Region:
    x, y = area.x + (area.width - width) // 2, area.y + (area.height - height) // 2
    return Region(x, y, width, height)


def inset(area: Region, across: int, down: int = 0) -> Region:
    return area.shrink((down, across, down, across))
