"""The lines under a table: news, what to do now, and the buttons."""

from collections.abc import Sequence
from dataclasses import dataclass

from rich.cells import cell_len
from textual.geometry import Region

from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.colours import BOLD, Ink
from cardhall.tui.drawing.geometry import clip, inset, wrap
from cardhall.tui.drawing.themes import ATTACK, PRIMARY
from cardhall.tui.table.controls import Choice
from cardhall.tui.text.words import StoryLine, place_of_key, with_key

_HEIGHT = 4
_LEAST_BESIDE_BUTTONS = 56


@dataclass(frozen=True)
class Footer:
    news: StoryLine
    """A loud one is a lesson's or a hint's, and stands out."""
    prompt: StoryLine
    """A loud one is a refusal."""
    choices: Sequence[Choice]
    roomy: bool
    """Whether the prompt may stand beside the buttons."""

    def height(self, width: int) -> int:
        """It grows where a sentence would otherwise be cut off."""
        news, prompt = self._lines(width - 2)
        return max(_HEIGHT, len(news) + self._height_below(prompt, width - 2))

    def paint(self, canvas: Canvas, area: Region) -> Region:
        """Returns the room that is left at its top."""
        palette, text = canvas.palette, inset(area, 1)
        canvas.fill(area, palette.panel)
        news, prompt = self._lines(text.width)
        above, below = text.split_horizontal(-self._height_below(prompt, text.width))
        for y, line in enumerate(prompt, start=below.y):
            canvas.text(text.x, y, line, ATTACK if self.prompt.loud else BOLD)
        spare = 1 if self.roomy and len(news) < above.height else 0
        for y, line in enumerate(news, start=above.bottom - len(news) - spare):
            canvas.text(text.x, y, line, palette.lit if self.news.loud else palette.faint)
        labels = _labels(self.choices, text.width)
        x = text.right - _width(labels)
        y = below.y if self._is_beside(text.width) else below.bottom - 1
        for choice, label in zip(self.choices, labels, strict=True):
            x = _paint_button(canvas, x, y, choice, label).right + 1
        return Region(above.x, above.y, above.width, 0 if news else above.height)

    def _is_beside(self, width: int) -> bool:
        return self.roomy and width - _width(_labels(self.choices, width)) >= _LEAST_BESIDE_BUTTONS

    def _lines(self, width: int) -> tuple[Sequence[str], Sequence[str]]:
        taken = _width(_labels(self.choices, width)) + 2 if self._is_beside(width) else 0
        return wrap(self.news.text, width), wrap(self.prompt.text, width - taken)

    def _height_below(self, prompt: Sequence[str], width: int) -> int:
        return max(2, len(prompt) + (not self._is_beside(width)))


def _paint_button(canvas: Canvas, x: int, y: int, choice: Choice, label: str) -> Region:
    ink = PRIMARY if choice.primary else Ink(ground=canvas.palette.raised)
    place = canvas.text(x, y, f"[{label}]" if canvas.appearance.lines else f" {label} ", ink)
    canvas.mark(choice.spot, place)
    at = place_of_key(label, choice.key)
    if at >= 0:
        canvas.text(x + 1 + cell_len(label[:at]), y, label[at], ink._replace(underline=True))
    return place


def _width(labels: Sequence[str]) -> int:
    return sum(cell_len(label) + 3 for label in labels) - 1


def _labels(choices: Sequence[Choice], width: int) -> list[str]:
    """A key that is not in its label stands beside it. Every button fits, in any language."""
    plain = [each.label for each in choices]
    keyed = [with_key(each.label, each.key) for each in choices]
    clipped = [clip(label, (width + 1) // len(choices) - 3) for label in plain]
    return next((each for each in (keyed, plain) if _width(each) <= width), clipped)
