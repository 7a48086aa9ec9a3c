"""Draws Primo's picture on the home screen, and the examples on its rules page."""

from collections.abc import Callable, Sequence

from textual.geometry import Region

from cardhall.engine.core.messages import N_
from cardhall.engine.games.primo.cards import CARDS, Card
from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.cards import draw_card
from cardhall.tui.drawing.geometry import spread, wrap
from cardhall.tui.games.primo.faces import face
from cardhall.tui.games.primo.ladder import Lane
from cardhall.tui.text.language import _


def paint_cover(canvas: Canvas) -> None:
    """Draws the picture for the home screen: descending cards that step down from left to right."""
    area = canvas.area
    canvas.fill(area, canvas.palette.felt)
    if area.height >= 14:
        width, height = 13, 8
    elif area.height >= 9:
        width, height = 8, 6
    else:
        width, height = 7, 4
    most_that_fit = max(1, (area.width - 3) // (width - 1))
    cards = _cards("9y 8b 7y 6b 5y")[:most_that_fit]
    drop = min(2, max(0, area.height - height - 2) / max(1, len(cards) - 1))
    top = (area.height - height - round(drop * (len(cards) - 1))) // 2
    for step, x in enumerate(spread(area, [width] * len(cards), -1)):
        draw_card(canvas, Region(x, top + round(drop * step), width, height), face(cards[step]))


def _example(card: str, rows: Sequence[tuple[str, str]], caption: str) -> Callable[[Canvas], None]:
    """Returns a function that draws an example: a card to play, some rows, and a caption.

    `card` may be empty. Each row is a pair of the cards that lie in it and the cards that would
    join it. A `*` after a card marks it as one that would move away.
    """

    def paint(canvas: Canvas) -> None:
        canvas.fill(canvas.area, canvas.palette.felt)
        x = 2
        if card:
            draw_card(canvas, Region(x, 1, 10, 6), face(CARDS[card]))
            x = canvas.text(x + 12, 4, "→ ", canvas.palette.lit).right + 1
        for laid, joining in rows:
            lane = Lane(Region(x, 1, 9, canvas.area.height - 2), rung=1, top=11)
            lane.paint(canvas)
            for name in laid.split():
                lane.lay(canvas, CARDS[name.rstrip("*")], "↔" if name.endswith("*") else "")
            lane.preview(canvas, _cards(joining))
            x = lane.area.right + 2
        for y, line in enumerate(wrap(_(caption), canvas.area.width - x - 3), start=2):
            canvas.text(x + 1, y, line)

    return paint


def _cards(names: str) -> list[Card]:
    return [CARDS[name] for name in names.split()]


EXAMPLES = {
    "lay": _example(
        "7y",
        [("10y 9b 8b", "7y"), ("11b 10y", "")],
        N_("The 7 fits under the 8, not under the 10."),
    ),
    "move": _example(
        "",
        [("10y 9y 8y* 7y*", ""), ("11b 10b 9b", "8y 7y")],
        N_("The 8 moves under the other 9, and takes the 7 along."),
    ),
    "top": _example(
        "top", [("10y 9b 8b 7y", "11b")], N_("With a Top, your 11 becomes the head of this row.")
    ),
}
