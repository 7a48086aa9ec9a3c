"""Paints the cover of Oh, Pharao!, and the examples on its rules page."""

from collections.abc import Callable

from textual.geometry import Region

from cardhall.engine.core.messages import N_
from cardhall.engine.games.pharao.cards import JOKER, PHARAOH, TAX, THIEF
from cardhall.engine.games.pharao.pyramid import read_pyramid
from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.cards import Face, draw_card
from cardhall.tui.drawing.colours import BOLD
from cardhall.tui.drawing.geometry import spread, wrap
from cardhall.tui.games.pharao.desert import paint_desert
from cardhall.tui.games.pharao.faces import face
from cardhall.tui.games.pharao.pyramids import SCALES, Brick, draw_pyramid
from cardhall.tui.text.language import _


def paint_cover(canvas: Canvas) -> None:
    sky = canvas.area.shrink((0, 0, max(1, canvas.area.height // 6), 0))
    paint_desert(canvas, canvas.area, sky.bottom)
    pyramid = read_pyramid("555J/666/77/8")
    for scale in SCALES:
        width, height = scale.size_of(pyramid)
        if width <= sky.width and height <= sky.height:
            draw_pyramid(canvas, sky, scale, pyramid, pyramid)
            break


def _example(
    shown: str, solid: str, caption: str, *, warns: bool = False
) -> Callable[[Canvas], None]:
    """Makes the painter of the pyramid `shown`, whose bricks beyond `solid` are see-through.

    With `warns`, the bricks that the pyramid cannot spare are marked.
    """

    def paint(canvas: Canvas) -> None:
        pyramid = read_pyramid(shown)
        site, words = canvas.area.shrink((0, 0, 1, 0)).split_vertical(28)

        def decorate(brick: Brick, shown_face: Face) -> tuple[Face, str]:
            is_fragile = warns and pyramid.without(brick.value, brick.joker).flaw()
            return shown_face, "!" if is_fragile else ""

        paint_desert(canvas, canvas.area, site.bottom)
        draw_pyramid(canvas, site, SCALES[1], pyramid, read_pyramid(solid), decorate)
        for y, line in enumerate(wrap(_(caption), words.width - 2), start=1):
            canvas.text(words.x, y, line, BOLD)

    return paint


def _paint_special_cards(canvas: Canvas) -> None:
    paint_desert(canvas, canvas.area, canvas.area.bottom - 2)
    cards = (JOKER, THIEF, TAX, PHARAOH)
    for card, x in zip(cards, spread(canvas.area, [12] * len(cards), 3), strict=True):
        draw_card(canvas, Region(x, 0, 12, 8), face(card))


EXAMPLES = {
    "worth": _example("333/44/5", "333/44/5", N_("(3 + 4 + 5) × 3 levels = 36 points.")),
    "grow": _example(
        "4444/555/66", "555/66", N_("Four 4s underneath take this pyramid from 22 points to 45.")
    ),
    "theft": _example(
        "3333/44/5",
        "3333/44/5",
        N_("It can spare a 3, or the 5. If a Thief takes a 4, it collapses."),
        warns=True,
    ),
    "cards": _paint_special_cards,
}
