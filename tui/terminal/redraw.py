"""Sends the terminal only the cells that have changed, in the colours that it supports.

Textual knows which cells have changed, but it writes each line from the left edge of its widget.
For a table drawn in half blocks, that is several times as much output. Textual also caches a
style's escape codes on the style, which all apps of a process share, so a guest would get the
colours of whichever app had drawn that style first.
"""

from rich.color import ColorSystem
from rich.console import Console, RenderableType
from rich.control import Control
from textual._compositor import ChopsUpdate, LayoutUpdate
from textual.strip import Strip


def with_exact_rendering(update: RenderableType | None) -> RenderableType | None:
    """Replaces one of Textual's screen updates with an equal one that this module renders."""
    if isinstance(update, ChopsUpdate):
        return _ExactChops(update.chops, update.spans, update.chop_ends)
    if isinstance(update, LayoutUpdate):
        return _ExactLayout(update.strips, update.region)
    return update


class _ExactChops(ChopsUpdate):
    """An update of parts of the screen, which is cropped to the cells that have changed."""

    def render_segments(self, console: Console) -> str:
        sequences = []
        for y, first, stop in self.spans:
            for left, strip in self.chops[y].items():
                if strip and left < stop and first < left + strip.cell_length:
                    start = max(left, first)
                    sequences.append(Control.move_to(start, y).segment.text)
                    sequences.append(_render(strip.crop(start - left, stop - left), console))
        return "".join(sequences)


class _ExactLayout(LayoutUpdate):
    """An update of the whole screen, which is rendered in the colours of its own app."""

    def render_segments(self, console: Console) -> str:
        sequences = []
        for y, line in enumerate(self.strips, self.region.y):
            sequences.append(Control.move_to(self.region.x, y).segment.text)
            sequences += [_render(strip, console) for strip in line]
        return "".join(sequences)


def _render(strip: Strip, console: Console) -> str:
    """Turns a strip into text with escape codes, for the console's own colour system."""
    colours = console._color_system or ColorSystem.TRUECOLOR
    coded = ((style and Strip.render_ansi(style, colours), text) for text, style, _ in strip)
    return "".join(f"\x1b[{codes}m{text}\x1b[0m" if codes else text for codes, text in coded)
