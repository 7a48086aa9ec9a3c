"""Draws the examples of the strategy pages as text, as the manual shows them."""

from contextvars import copy_context

from cardhall.ai.analysis.examples import examples_of
from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.storage.paths import strategy_page
from cardhall.tui.career.rivals import read_rivals
from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.themes import PALETTES, Appearance
from cardhall.tui.screens.library.strategy import EXAMPLE, WIDTH, ExamplePicture
from cardhall.tui.text.language import Reader, write_for


def page_with_pictures(game, language):
    """Returns a strategy page, with each example drawn anew."""
    rivals = list(read_rivals(Config(shipped_only=True)))

    def drawn(found):
        write_for(Reader(language))
        picture = ExamplePicture(next(examples_of(game, found[1])), rivals)
        height = picture.height_at(WIDTH)
        canvas = Canvas(WIDTH, height, Appearance(PALETTES["dark"], True, 0, True))
        picture.paint(canvas)
        lines = ("".join(part.text for part in canvas.line(y)) for y in range(height))
        text = "".join(f"{line.rstrip()}\n" for line in lines)
        return f"<!-- example: {found[1]} -->\n```text\n{text}```\n"

    page = strategy_page(game, language).read_text(encoding="utf-8")
    return copy_context().run(EXAMPLE.sub, drawn, page)
