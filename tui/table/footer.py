"""The lines under a table: the last news, what to do now, and the buttons."""

from collections.abc import Sequence

from rich.cells import cell_len
from rich.style import Style
from textual.geometry import Region

from cardhall.tui.drawing.canvas import BOLD, Canvas, clip, spread
from cardhall.tui.table.controls import Choice
from cardhall.tui.text.words import Line


def paint_footer(
    canvas: Canvas, area: Region, news: Line, prompt: Line, choices: Sequence[Choice]
) -> None:
    palette, text = canvas.palette, area.shrink((0, 1, 0, 1))
    canvas.fill(area, palette.bar)
    canvas.centre(text, area.y, news.text, palette.alert if news.loud else palette.faint)
    canvas.centre(text, area.y + 1, prompt.text, palette.alert if prompt.loud else BOLD)

    y = area.y + 2 + (area.height > 3)
    labels = _labels(choices, text.width)
    widths = list(map(cell_len, labels))
    lefts = spread(text, widths, 2 if sum(widths) + 2 * len(widths) <= text.width else 1)
    for choice, label, x in zip(choices, labels, lefts, strict=True):
        style = palette.primary if choice.primary else palette.button
        canvas.mark(choice.spot, canvas.text(x, y, label, style))
        # A capital is the likelier meaning: the A of "Take from A".
        at = label.find(choice.key.upper() if choice.key.upper() in label else choice.key)
        if at >= 0:
            canvas.restyle(Region(x + at, y, 1, 1), Style(underline=True))


def _labels(choices: Sequence[Choice], width: int) -> list[str]:
    """A key that is not in its label stands beside it. Every button fits, in any language."""
    plain = [each.label for each in choices]
    keyed = [
        each.label if each.key in each.label.lower() else f"{each.label} ({each.key})"
        for each in choices
    ]
    room = width + 1 - 3 * len(choices)  # less the padding and the gaps
    clipped = [clip(label, room // len(choices)) for label in plain]
    labels = next((each for each in (keyed, plain) if sum(map(cell_len, each)) <= room), clipped)
    return [f" {label} " for label in labels]


def headlines(lines: Sequence[Line], width: int) -> list[Line]:
    """Joins sentences, as far as they fit into the one line for news."""
    joined: list[Line] = []
    for line in lines:
        if joined and len(joined[-1].text) + len(line.text) < width - 2:
            last = joined.pop()
            line = Line(f"{last.text} {line.text}", last.loud or line.loud)
        joined.append(line)
    return joined
