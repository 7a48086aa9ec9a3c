"""Draws the pictures of the README and of the strategy pages. `make pictures` runs it."""

import asyncio
import os
import tempfile
from html import escape

from rich.cells import cell_len
from textual import constants

from cardhall.tournaments.storage.paths import strategy_page
from cardhall.tui.live.game import LiveGame
from cardhall.tui.screens import routes
from cardhall.tui.text.catalogues import LANGUAGES
from tests.support.apps import app_on
from tests.support.examples import page_with_pictures
from tests.support.games import play_on
from tests.support.paths import ROOT
from tests.support.scenes import perform
from tests.support.setups import setup_of

CELL = 10
"""The width of a terminal cell in the SVG. A cell is twice as high as it is wide."""
SIZE = (140, 45)
PLAYERS = ["You", "hard", "master"]
MOMENTS = {"primo": (8, 4, []), "pharao": (11, 5, ["d"])}
"""For each game: the deal, the rounds that are played first, and the keys that are then pressed."""


def svg_of(strips):
    """Converts the lines of a screen to SVG.

    Half blocks become rectangles, since no font draws them without seams.
    """
    shapes, words = [], []
    for y, strip in enumerate(strips):
        x, top = 0, 2 * CELL * y
        for text, style, _ in strip.simplify():
            width, ink = CELL * cell_len(text), style.color and style.color.get_truecolor().hex
            shapes.append((x, top, width, 2 * CELL, style.bgcolor.get_truecolor().hex))
            if "▄" in text:
                shapes.append((x, top + CELL, width, CELL, ink))
            elif text.strip():
                places = " ".join(map(str, range(x, x + width, CELL)))
                weight = ' font-weight="bold"' if style.bold else ""
                words.append(
                    f'<text x="{places}" y="{top + 15}" fill="{ink}"{weight}>{escape(text)}</text>'
                )
            x += width
    rects = ('<rect x="{}" y="{}" width="{}" height="{}" fill="{}"/>'.format(*s) for s in shapes)
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {x} {top + 2 * CELL}" '
            'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="16.5" '
            'shape-rendering="crispEdges"><style>text { white-space: pre }</style>',
            *rects,
            *words,
            "</svg>\n",
        ]
    )


def opening_of(setup, rounds):
    """Returns the actions of the first `rounds` rounds, with `master` in the person's seat."""
    state, actions, turn = setup.blank_record().opening(), [], 0
    for action in play_on(state, ["master", "lookahead", "master"]):
        actions.append(action)
        if state.turn == 0 and turn != 0:
            rounds -= 1
        turn = state.turn
        if not rounds:
            break
    return actions


async def picture(game, deal, rounds, keys):
    setup = setup_of(game, PLAYERS, deal)
    app = app_on(lambda: routes.play(LiveGame(setup, opening_of(setup, rounds)), 60))
    async with app.run_test(size=SIZE) as pilot:
        await perform(pilot, keys)
        return svg_of(app.screen._compositor.render_strips())


if __name__ == "__main__":
    os.environ.pop("NO_COLOR", None)
    constants.COLOR_SYSTEM = "truecolor"
    with tempfile.TemporaryDirectory() as os.environ["CARDHALL_HOME"]:
        for game, moment in MOMENTS.items():
            file = ROOT / "docs" / "pictures" / f"{game}.svg"
            file.write_text(asyncio.run(picture(game, *moment)), encoding="utf-8")
            for language in LANGUAGES:
                page = page_with_pictures(game, language)
                strategy_page(game, language).write_text(page, encoding="utf-8")
