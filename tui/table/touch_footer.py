"""Draws the footer under a table with buttons that are large enough for a finger."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.cards import Face
from cardhall.tui.drawing.colours import BOLD
from cardhall.tui.drawing.geometry import inset, wrap
from cardhall.tui.drawing.themes import ATTACK, DARK, GOLD
from cardhall.tui.drawing.tiles import draw_tile
from cardhall.tui.table.controls import Choice
from cardhall.tui.table.footer import Footer
from cardhall.tui.text.words import place_of_key, with_key

_BUTTON_HEIGHT = 3
_NARROWEST_BUTTON, _AMPLE_BUTTON, _AMPLE_GAP = 6, 14, 6
_TEXT_BESIDE = 36
"""The fewest cells that the buttons must leave for the text, if they are to stand beside it."""
_HEIGHT_BESIDE, _HEIGHT_BELOW = 4, 8
"""The usual heights. They suit most prompts, so that the table seldom moves under a finger."""


class _Layout(NamedTuple):
    text_width: int
    rows: list[list[Choice]]
    is_beside: bool


class TouchFooter(Footer):
    """A footer whose buttons stand below the text in a narrow window, and else beside it."""

    def height(self, width: int) -> int:
        layout = self._layout(width - 2)
        lines = sum(len(wrap(line.text, layout.text_width)) for line in (self.news, self.prompt))
        if layout.is_beside:
            return max(_HEIGHT_BESIDE, lines)
        usual = _HEIGHT_BELOW if width < 2 * _TEXT_BESIDE + 8 else _HEIGHT_BESIDE
        return max(usual, lines + _BUTTON_HEIGHT * len(layout.rows))

    def paint(self, canvas: Canvas, area: Region) -> Region:
        palette, room = canvas.palette, inset(area, 1)
        canvas.fill(area, palette.panel)
        layout = self._layout(room.width, with_keys=not canvas.appearance.touch)
        if layout.is_beside:
            text = room._replace(width=layout.text_width)
            buttons = room.shrink((room.height - _BUTTON_HEIGHT, 0, 0, layout.text_width + 2))
        else:
            text, buttons = room.split_horizontal(-_BUTTON_HEIGHT * len(layout.rows))
        for number, row in enumerate(layout.rows):
            y = buttons.y + _BUTTON_HEIGHT * number
            _paint_row(canvas, Region(buttons.x, y, buttons.width, _BUTTON_HEIGHT), row)
        news_ink = palette.lit if self.news.loud else palette.faint
        parts = [(self.news, news_ink), (self.prompt, ATTACK if self.prompt.loud else BOLD)]
        lines = [(line, ink) for part, ink in parts for line in wrap(part.text, text.width)]
        for y, (line, ink) in enumerate(lines, start=text.bottom - len(lines)):
            canvas.text(text.x, y, line, ink)
        return text._replace(height=0 if self.news.text else text.height - len(lines))

    def _layout(self, width: int, *, with_keys: bool = False) -> _Layout:
        """Puts the buttons into rows. A key is added to a label only if that takes no more room."""
        plain = self._plain_layout(width)
        keyed = [
            [replace(choice, label=with_key(choice.label, choice.key)) for choice in row]
            for row in plain.rows
        ]
        room = width - plain.text_width - 2 if plain.is_beside else width
        fits = with_keys and all(_width(row) <= room for row in keyed)
        return plain._replace(rows=keyed) if fits else plain

    def _plain_layout(self, width: int) -> _Layout:
        for buttons in (_width(self.choices, _AMPLE_BUTTON, _AMPLE_GAP), _width(self.choices)):
            if width >= 2 * _TEXT_BESIDE + 6 and width - buttons - 2 >= _TEXT_BESIDE:
                return _Layout(width - buttons - 2, [list(self.choices)], True)
        rows: list[list[Choice]] = [[]]
        for choice in self.choices:
            if rows[-1] and _width([*rows[-1], choice]) > width:
                rows.append([])
            rows[-1].append(choice)
        return _Layout(width, rows, False)


def _widths(choices: Sequence[Choice], least: int) -> list[int]:
    return [max(least, cell_len(choice.label) + 2) for choice in choices]


def _width(choices: Sequence[Choice], least: int = _NARROWEST_BUTTON, gap: int = 1) -> int:
    return sum(_widths(choices, least)) + gap * max(0, len(choices) - 1)


def _paint_row(canvas: Canvas, area: Region, choices: Sequence[Choice]) -> None:
    """Paints buttons as far apart as the row allows, with the last at its right end."""
    is_ample = _width(choices, _AMPLE_BUTTON, _AMPLE_GAP) <= area.width
    widths = _widths(choices, _AMPLE_BUTTON if is_ample else _NARROWEST_BUTTON)
    gap, right = (area.width - sum(widths)) // max(1, len(widths) - 1), area.right
    places = []
    for width in reversed(widths):
        places.append(Region(right - width, area.y, width, area.height))
        right -= width + gap
    for choice, place in zip(choices, reversed(places), strict=True):
        palette = canvas.palette
        colours = (GOLD, DARK) if choice.primary else (palette.raised, palette.text)
        # A tile of two lines is shifted down by half a line, and so leaves a gap to the next row.
        tile = place if canvas.appearance.lines else place._replace(height=2)
        draw_tile(canvas, tile, Face(choice.label, *colours))
        canvas.mark(choice.spot, place)
        if (at := place_of_key(choice.label, choice.key)) >= 0 and not canvas.appearance.touch:
            x = place.x + (place.width - cell_len(choice.label)) // 2 + cell_len(choice.label[:at])
            ink = BOLD._replace(colour=colours[1], underline=True)
            canvas.text(x, place.y + 1, choice.label[at], ink)
