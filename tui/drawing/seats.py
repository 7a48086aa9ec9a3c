"""The frame of one player's place at the table."""

from rich.cells import cell_len
from textual.geometry import Region

from cardhall.tui.drawing.canvas import BOLD, HEAVY, PLAIN, Canvas, clip


def draw_seat(canvas: Canvas, area: Region, name: str, note: str = "", *, lit: bool) -> Region:
    """Draws the frame, with the name and a note in its top edge. Returns the inside."""
    palette = canvas.palette
    canvas.box(area, HEAVY if lit else PLAIN, palette.lit if lit else palette.faint)
    note = f" {note} " if note else ""
    name = clip(name, area.width - 4 - cell_len(note))
    canvas.text(area.x + 1, area.y, f" {name} ", palette.lit if lit else palette.felt + BOLD)
    canvas.text(area.right - 1 - cell_len(note), area.y, note, palette.felt + BOLD)
    return area.shrink((1, 1, 1, 1))
