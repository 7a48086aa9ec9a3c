"""Splits a long list of the profile into pages."""

from cardhall.tui.drawing.canvas import Canvas, Spot
from cardhall.tui.text.language import _

MORE = Spot("more")


def page_of(canvas: Canvas, count: int, room: int, page: int) -> range:
    """Returns the indexes on a page, and offers the next in the last line. The pages go round."""
    starts = range(0, max(1, count), room)
    number = page % len(starts)
    if len(starts) > 1:
        label = _("Page {number} of {pages}. More ▸", number=number + 1, pages=len(starts))
        canvas.mark(
            MORE,
            canvas.right(canvas.area, canvas.area.bottom - 1, f" {label} ", canvas.palette.lit),
        )
    return range(starts[number], min(count, starts[number] + room))
