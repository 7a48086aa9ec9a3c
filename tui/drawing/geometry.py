"""Layout helpers that shorten and wrap text, and that position things within a region."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from rich.cells import cell_len, set_cell_size
from textual.content import Content
from textual.geometry import Region

from cardhall.tournaments.results.short_names import short_names


def clip(text: str, width: int) -> str:
    """Cuts text that is wider than `width` cells, and ends it with an ellipsis.

    Use this for names and labels. A sentence should be wrapped instead, so that none of it is lost.
    """
    return text if cell_len(text) <= width else set_cell_size(text, max(0, width - 1)) + "…"


@lru_cache(maxsize=64)
def abridged(names: tuple[str, ...], width: int) -> Mapping[str, str]:
    """Returns a label of at most `width` cells for each name, such that no two are the same."""
    return short_names(names, width, cell_len)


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
