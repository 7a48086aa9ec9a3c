"""Draws the footer under a table, which has a message, a prompt and the buttons."""

from collections.abc import Sequence
from dataclasses import dataclass

from rich.cells import cell_len
from textual.geometry import Region

from cardhall.tui.drawing.canvas import Canvas, Spot
from cardhall.tui.drawing.colours import BOLD, Ink
from cardhall.tui.drawing.geometry import clip, inset, wrap
from cardhall.tui.drawing.themes import ATTACK, PRIMARY
from cardhall.tui.table.controls import Choice
from cardhall.tui.text.language import _
from cardhall.tui.text.words import StoryLine, place_of_key, with_key

KNOWN_CARDS = Spot("known cards")
_MIN_HEIGHT = 4
_MIN_PROMPT_WIDTH = 56
"""The prompt shares a line with the buttons only if they leave it at least this many cells."""


@dataclass(frozen=True)
class Footer:
    """The content of the lines under a table."""

    news: StoryLine
    """The message above the prompt. It is highlighted if it is loud, as a hint or a lesson is."""
    prompt: StoryLine
    """The text that says what to do now. A loud prompt is a refused action, and is drawn in red."""
    choices: Sequence[Choice]
    roomy: bool
    """Whether the window is wide, so that the prompt may share a line with the buttons."""
    offers_known_cards: bool = False

    def height(self, width: int) -> int:
        """Returns how many lines the footer needs at this width, so that no sentence is cut off."""
        news, prompt = self._lines(width - 2)
        return max(_MIN_HEIGHT, len(news) + self._height_below(prompt, width - 2))

    def paint(self, canvas: Canvas, area: Region) -> Region:
        """Draws the footer, and returns the region above the prompt that is free for other text.

        If there is news, that region has no height.
        """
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
        is_last_line_free = len(prompt) < below.height
        if self.offers_known_cards and is_last_line_free:
            _paint_link(
                canvas, text.x, below.bottom - 1, x if y == below.bottom - 1 else text.right
            )
        for choice, label in zip(self.choices, labels, strict=True):
            x = _paint_button(canvas, x, y, choice, label).right + 1
        return Region(above.x, above.y, above.width, 0 if news else above.height)

    def _is_beside(self, width: int) -> bool:
        """Tells whether the buttons stand beside the prompt, and not on a line below it."""
        return self.roomy and width - _width(_labels(self.choices, width)) >= _MIN_PROMPT_WIDTH

    def _lines(self, width: int) -> tuple[Sequence[str], Sequence[str]]:
        """Returns the news and the prompt, each wrapped into lines."""
        taken = _width(_labels(self.choices, width)) + 2 if self._is_beside(width) else 0
        return wrap(self.news.text, width), wrap(self.prompt.text, width - taken)

    def _height_below(self, prompt: Sequence[str], width: int) -> int:
        """Returns how many lines the prompt and the buttons take together."""
        button_lines = 0 if self._is_beside(width) else 1
        return max(2, len(prompt) + button_lines)


def _paint_link(canvas: Canvas, x: int, y: int, right: int) -> None:
    """Draws the link to the known cards, in the longest form that ends before `right`."""
    for label in (_("Known cards #"), "#"):
        if x + cell_len(label) < right:
            canvas.catch(KNOWN_CARDS, canvas.text(x, y, label, canvas.palette.faint))
            return


def _paint_button(canvas: Canvas, x: int, y: int, choice: Choice, label: str) -> Region:
    """Draws a clickable button with its key underlined, and returns the region that it takes."""
    ink = PRIMARY if choice.primary else Ink(ground=canvas.palette.raised)
    place = canvas.text(x, y, f"[{label}]" if canvas.appearance.lines else f" {label} ", ink)
    canvas.mark(choice.spot, place)
    at = place_of_key(label, choice.key)
    if at >= 0:
        canvas.text(x + 1 + cell_len(label[:at]), y, label[at], ink._replace(underline=True))
    return place


def _width(labels: Sequence[str]) -> int:
    """Returns the width of a row of buttons with these labels, including padding and gaps."""
    return sum(cell_len(label) + 3 for label in labels) - 1


def _labels(choices: Sequence[Choice], width: int) -> list[str]:
    """Returns labels for the buttons that together fit into `width` cells.

    If there is room, a label that lacks the letter of its key gets the key added. If even the plain
    labels do not fit, they are shortened.
    """
    plain = [choice.label for choice in choices]
    with_keys = [with_key(choice.label, choice.key) for choice in choices]
    for labels in (with_keys, plain):
        if _width(labels) <= width:
            return labels
    return [clip(label, (width + 1) // len(choices) - 3) for label in plain]
