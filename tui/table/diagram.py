"""Draws a position as a few lines of small cards, and marks those that a line of play changes."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from cardhall.engine.core.messages import N_
from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.cards import Face
from cardhall.tui.drawing.colours import BOLD, Ink, bold, mix
from cardhall.tui.drawing.geometry import clip, inset
from cardhall.tui.text.language import _
from cardhall.tui.text.words import dotted

ADDED, MOVED, GONE = "+", "↔", "×"
_LEGEND = {ADDED: N_("+ new"), MOVED: N_("↔ moved"), GONE: N_("× gone")}
_LONGEST_LABEL = 9


class Cell(NamedTuple):
    """One card of a diagram, or a piece of text among the cards."""

    face: Face | str
    mark: str = ""
    """The sign for what the line has done to the card, if anything."""

    @property
    def text(self) -> str:
        return self.face if isinstance(self.face, str) else self.face.label + self.face.sign


class DiagramRow(NamedTuple):
    """One line of a diagram, such as a hand."""

    label: str
    cells: Sequence[Cell]


def height_of(rows: Sequence[DiagramRow], width: int) -> int:
    """Returns the number of lines that `paint_rows` needs at this width."""
    return max((y + 1 for _x, y, _cell in _layout(rows, width)), default=0)


def paint_rows(canvas: Canvas, area: Region, rows: Sequence[DiagramRow], *, dims: bool) -> None:
    """Paints rows of cards. With `dims`, the cards that have no mark are faint."""
    palette = canvas.palette
    for x, y, cell in _layout(rows, area.width):
        x, y = area.x + x, area.y + y
        if isinstance(cell.face, str):
            canvas.text(x + 1, y, cell.text, palette.faint)
        elif cell.mark or not dims:
            canvas.text(x, y, cell.mark, bold(palette.alert) if cell.mark == GONE else palette.lit)
            canvas.text(x + 1, y, cell.text, bold(cell.face.ink, cell.face.paper))
        else:
            faded = mix(canvas.ground_at(x, y), cell.face.paper, 0.18)
            canvas.text(x + 1, y, cell.text, Ink(ground=faded))


def paint_diagrams(
    canvas: Canvas, area: Region, diagrams: Sequence[tuple[str, Sequence[DiagramRow]]]
) -> None:
    """Paints diagrams side by side, each under its title, and a legend of their marks below."""
    width = (area.width + 2) // len(diagrams) - 2
    for number, (title, rows) in enumerate(diagrams):
        box = Region(area.x + number * (width + 2), area.y, width, area.height - 1)
        canvas.fill(box, canvas.palette.well)
        canvas.centre(box, box.y, title, canvas.palette.lit if number else BOLD)
        paint_rows(canvas, inset(box, 1).shrink((1, 0, 0, 0)), rows, dims=True)
    marks = {cell.mark for _title, rows in diagrams for row in rows for cell in row.cells}
    legend = dotted(*(_(meaning) for mark, meaning in _LEGEND.items() if mark in marks))
    canvas.centre(area, area.bottom - 1, legend, canvas.palette.faint)


def height_of_diagrams(diagrams: Sequence[tuple[str, Sequence[DiagramRow]]], width: int) -> int:
    """Returns the number of lines that `paint_diagrams` needs at this width."""
    inner = (width + 2) // len(diagrams) - 4
    return 2 + max(height_of(rows, inner) for _title, rows in diagrams)


def _layout(rows: Sequence[DiagramRow], width: int) -> Iterator[tuple[int, int, Cell]]:
    """Yields each label and cell with its place. A row that is too long is wrapped."""
    most = max(_LONGEST_LABEL, width // 3)
    indent = min(most, max((cell_len(row.label) for row in rows), default=0))
    y = 0
    for row in rows:
        yield -1, y, Cell(clip(row.label, indent))
        x = indent
        for cell in row.cells:
            x += bool(cell.mark)  # a mark must not seem to stand between two cards
            if x + 1 + cell_len(cell.text) > width and x > indent:
                x, y = indent + bool(cell.mark), y + 1
            yield x, y, cell
            x += 1 + cell_len(cell.text)
        y += 1
