"""Paints the top of a cup's screen, which says who plays next and for what, or who has won."""

from rich.cells import cell_len
from textual.geometry import Region

from cardhall.tui.career.cups.cup import Cup
from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.colours import BOLD, PLAIN, Ink
from cardhall.tui.drawing.geometry import centred, wrap
from cardhall.tui.drawing.portraits import animals_of, draw_portrait
from cardhall.tui.screens.cups import words
from cardhall.tui.text.language import _


def paint_banner(canvas: Canvas, area: Region, cup: Cup) -> None:
    palette, names, people = canvas.palette, words.names_of(cup.plan), cup.plan.people
    if places := cup.progress.places:
        shown = places[:1]
        parts = [(words.tell_champion(cup), palette.lit if cup.plan.is_won else BOLD)]
    elif game := cup.next_game:
        shown = sorted(game.fixture.entrants, key=lambda entrant: entrant not in people)
        parts = [
            (words.occasion(cup, game), BOLD),
            (words.pairing(cup, game), palette.lit),
            (words.stakes(cup, game.stage), palette.faint),
        ]
    else:
        shown, parts = people[:1], [(_("The others are playing…"), BOLD)]
    parts.append((" ".join(words.fates(cup)), PLAIN))

    height = min(6, area.height - 1)
    portrait_width = 2 * height + 2
    lines: list[tuple[str, Ink]] = []
    for text, ink in parts:
        more = wrap(text, area.width - portrait_width * len(shown) - 4)
        # A part that does not fit is left out, since the page below says the same.
        if len(lines) + len(more) <= area.height:
            lines += [(line, ink) for line in more]
    width = portrait_width * len(shown) + 1 + max(cell_len(line) for line, _ink in lines)
    region = centred(area, width, height).translate((0, area.height % 2))
    canvas.fill(area, palette.felt)
    for number, entrant in enumerate(shown):
        place = Region(region.x + portrait_width * number, region.y, portrait_width, height)
        draw_portrait(canvas, place, animals_of(names)[entrant])
    top = area.y + max(0, area.height - len(lines) + 1) // 2
    for y, (line, ink) in enumerate(lines, start=top):
        canvas.text(region.x + portrait_width * len(shown) + 1, y, line, ink)
