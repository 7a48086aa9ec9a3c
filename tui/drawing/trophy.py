"""Draws the trophy that the winner of a cup gets."""

from textual.geometry import Region

from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.geometry import centred
from cardhall.tui.drawing.sprites import art, largest, sprites


def draw_trophy(canvas: Canvas, room: Region) -> Region:
    """Draws the trophy in the middle of `room`, and returns the region that it takes.

    In the pixel style, the trophy is as large as fits.
    """
    if canvas.appearance.lines:
        lines = art("hall")["trophy"]["lines"].splitlines()
        place = centred(room, max(map(len, lines)), len(lines))
        for y, line in enumerate(lines, start=place.y):
            canvas.text(place.x, y, line, canvas.palette.lit)
        return place
    sizes = sprites("hall/trophy")
    sprite = largest(sizes, room.width, 2 * room.height) or sizes[-1]
    zoom = max(1, min(room.width // sprite.width, 2 * room.height // sprite.height))
    place = centred(room, zoom * sprite.width, zoom * sprite.height // 2)
    sprite.draw(canvas, place.x, 2 * place.y, zoom=zoom)
    return place
