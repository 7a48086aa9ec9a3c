"""Layout helpers that shorten and wrap text, and that position things within a region."""

from collections.abc import Sequence
from functools import lru_cache

from rich.cells import cell_len, set_cell_size
from textual.content import Content
from textual.geometry import Region


def clip(text: str, width: int) -> str:
    """Cuts text that is wider than `width` cells, and ends it with an ellipsis.

    Use this for names and labels. A sentence should be wrapped instead, so that none of it is lost.
    """
    return text if cell_len(text) <= width else set_cell_size(text, max(0, width - 1)) + "…"


def abridge(name: str, width: int) -> str:
    """Shortens a name to `width` cells by replacing its middle with an ellipsis.

    The end is kept because names such as student-17 often differ only there.
    """
    if cell_len(name) <= width:
        return name
    # Rich can only cut off the end of a text, so the name is reversed to cut off its start.
    reversed_end = set_cell_size(name[::-1], max(0, width - 1) // 3).rstrip()
    end = reversed_end[::-1]
    return clip(name, width - cell_len(end)) + end


@lru_cache(maxsize=1024)
def wrap(text: str, width: int) -> tuple[str, ...]:
    """Breaks text into lines of at most `width` cells. Empty text gives no lines."""
    if not text:
        return ()
    return tuple(line.plain.rstrip() for line in Content(text).wrap(max(2, width)))


def spread(area: Region, widths: Sequence[int], gap: int) -> list[int]:
    """Returns the left edges of things that stand side by side in the middle of `area`.

    The things have the given `widths`, and are `gap` cells apart.
    """
    x = area.x + (area.width - sum(widths) - gap * (len(widths) - 1)) // 2
    return [x + sum(widths[:index]) + gap * index for index in range(len(widths))]


def centred(area: Region, width: int, height: int) -> Region:
    """Returns a region of the given size in the middle of `area`."""
    x, y = area.x + (area.width - width) // 2, area.y + (area.height - height) // 2
    return Region(x, y, width, height)


def inset(area: Region, across: int, down: int = 0) -> Region:
    """Shrinks a region by `across` cells on the left and right, and `down` above and below."""
    return area.shrink((down, across, down, across))
