"""Sends the terminal only the cells that have changed.

Textual knows which those are, but writes each line from the left edge of its widget on. For a
table in half blocks that is several times as much.
"""

from rich.console import Console
from rich.control import Control
from textual._compositor import ChopsUpdate


class ExactUpdate(ChopsUpdate):
    def render_segments(self, console: Console) -> str:
        sequences = []
        for y, first, stop in self.spans:
            for left, strip in self.chops[y].items():
                if strip and left < stop and first < left + strip.cell_length:
                    start = max(left, first)
                    sequences.append(Control.move_to(start, y).segment.text)
                    sequences.append(strip.crop(start - left, stop - left).render(console))
        return "".join(sequences)
