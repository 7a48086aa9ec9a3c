"""The screen that lists a game's puzzles, with a card for each grade and a tile for each puzzle."""

import math
from collections.abc import Sequence

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.geometry import Region

from cardhall.ai.analysis.puzzles import Puzzle, shipped_puzzles
from cardhall.engine import BadInput
from cardhall.engine.core.errors import NewerFormat
from cardhall.engine.core.messages import N_
from cardhall.engine.games import GAMES
from cardhall.tui.career.puzzles import FLAWLESS, SOLVED, TRIED, PuzzleProgress, load_progress
from cardhall.tui.drawing.canvas import Canvas, Spot
from cardhall.tui.drawing.cards import Face, draw_card
from cardhall.tui.drawing.charts import draw_bar
from cardhall.tui.drawing.colours import BOLD
from cardhall.tui.drawing.geometry import centred, spread
from cardhall.tui.drawing.themes import GOLD
from cardhall.tui.drawing.tiles import draw_tile
from cardhall.tui.screens.base import BaseScreen
from cardhall.tui.screens.puzzles.puzzle import GRADES, PuzzleScreen
from cardhall.tui.text.language import _, tell
from cardhall.tui.text.words import dotted
from cardhall.tui.widgets.frame import TopBar, button, keys_button
from cardhall.tui.widgets.table_widget import TableWidget

_PAPERS = dict(zip(GRADES, ("#b4e2c4", "#a9d0f5", "#f7e29b", "#f2a284", "#cdbcf2"), strict=True))
_SIGNS = {FLAWLESS: "★", SOLVED: "○", TRIED: "?"}
_TILE_ROWS = 3


class PuzzlesScreen(BaseScreen):
    AUTO_FOCUS = "TableWidget"
    BINDINGS = [Binding(str(grade), f"grade({grade})") for grade in GRADES]
    KEYS = {
        N_("Arrows, Tab"): N_("Move the cursor over grades and puzzles"),
        N_("Enter, Space"): N_("Pick what is under it"),
        N_("1 to 5"): N_("Show that grade"),
        N_("A letter"): N_("Press the button that shows it"),
        N_("Esc"): N_("Back"),
    }

    def __init__(self, game: str) -> None:
        super().__init__()
        self._game, self._puzzles = game, shipped_puzzles(game)
        self._progress, self._grade = PuzzleProgress(), 1
        self._board = TableWidget(self._paint)

    def content(self) -> ComposeResult:
        yield TopBar(dotted(GAMES[self._game].title, _("puzzles")), keys_button())
        yield self._board
        with Horizontal(classes="buttons"):
            yield button(_("Next puzzle"), "next", "n", primary=True)
            yield button(_("Back"), "back", "b")

    def on_screen_resume(self) -> None:
        before = self._progress
        try:
            self._progress = load_progress(self._game)
        except NewerFormat as error:
            self.show_error(_("Your progress is not being saved. {why}", why=tell(error)))
        except BadInput as error:
            self.show_error(_("Your progress starts anew. {why}", why=tell(error)))
        if not self._board.cursor or self._progress != before:
            latest = next(reversed(self._progress.marks), None)
            grades = (puzzle.grade for puzzle in self._puzzles if puzzle.id == latest)
            self.action_grade(next(grades, self._grade))
        self.query_one("#next").disabled = not self._next()

    def action_grade(self, grade: int) -> None:
        self._grade, puzzles = grade, self._of_grade(grade)
        unsolved = self._progress.next_unsolved(puzzles)
        spot = Spot("puzzle", (puzzles.index(unsolved),)) if unsolved else Spot("grade", (grade,))
        self._board.cursor = spot
        self._board.repaint()

    def action_next(self) -> None:
        if puzzle := self._next():
            self._open(puzzle)

    @on(TableWidget.Picked)
    def _picked(self, event: TableWidget.Picked) -> None:
        if event.spot.kind == "grade":
            self.action_grade(event.spot.at[0])
        else:
            self._open(self._of_grade(self._grade)[event.spot.at[0]])

    def _open(self, puzzle: Puzzle) -> None:
        if self.is_active:  # a double click must not open it twice
            self.app.push_screen(PuzzleScreen(puzzle, self._progress))

    def _next(self) -> Puzzle | None:
        """Returns the next unsolved puzzle, starting at the selected grade."""
        easier = sum(puzzle.grade < self._grade for puzzle in self._puzzles)
        return self._progress.next_unsolved(self._puzzles, easier)

    def _of_grade(self, grade: int) -> Sequence[Puzzle]:
        return [puzzle for puzzle in self._puzzles if puzzle.grade == grade]

    def _paint(self, canvas: Canvas) -> None:
        area, progress = canvas.area, self._progress
        large = area.width >= 112 and area.height >= 34
        canvas.fill(area, canvas.palette.felt)
        region = centred(area, area.width, min(area.height, 34 if large else 22))
        heading, rest = region.split_horizontal(3 if large else 2)
        grades, tiles = rest.split_horizontal(15 if large else 9)
        solved = sum(map(progress.has_solved, self._puzzles))
        summary = dotted(
            _("{solved} of {puzzles} solved", solved=solved, puzzles=len(self._puzzles)),
            _("Streak: {count}", count=progress.streak),
            _("Best streak: {count}", count=progress.best_streak),
        )
        canvas.centre(heading, heading.y, summary, BOLD)
        width = 19 if large else 13
        for grade, x in zip(GRADES, spread(grades, [width] * len(GRADES), 2), strict=True):
            self._paint_grade(canvas, Region(x, grades.y, width, grades.height - 1), grade, large)
        self._paint_tiles(canvas, tiles, large)

    def _paint_grade(self, canvas: Canvas, area: Region, grade: int, large: bool) -> None:
        palette, puzzles, chosen = canvas.palette, self._of_grade(grade), grade == self._grade
        card = centred(area, *((15, 10) if large else (9, 6)))._replace(y=area.y)
        draw_card(canvas, card, Face(str(grade), _PAPERS[grade]), lit=chosen)
        name, y = _(GRADES[grade]), card.bottom + (1 if large else 0)
        canvas.centre(area, y, f"▾ {name} ▾" if chosen else name, palette.lit if chosen else BOLD)
        solved = sum(map(self._progress.has_solved, puzzles))
        count = canvas.right(area, y + 1, f" {solved}/{len(puzzles)}", palette.faint)
        bar = Region(area.x, y + 1, count.x - area.x, 1)
        draw_bar(canvas, bar, solved / max(1, len(puzzles)), palette.accent)
        canvas.mark(Spot("grade", (grade,)), area, card)

    def _paint_tiles(self, canvas: Canvas, area: Region, large: bool) -> None:
        palette, puzzles = canvas.palette, self._of_grade(self._grade)
        width, height, pitch = (9, 3, 4) if large else (6, 2, 3)
        lefts = spread(area, [width] * math.ceil(len(puzzles) / _TILE_ROWS), 1)
        for index, puzzle in enumerate(puzzles):
            row, column = divmod(index, len(lefts))
            mark = self._progress.marks.get(puzzle.id, "")
            label, sign = str(index + 1), _SIGNS.get(mark, "")
            if self._progress.has_solved(puzzle):
                face = Face(label, GOLD if mark == FLAWLESS else _PAPERS[self._grade], sign=sign)
            else:
                face = Face(label, palette.well, palette.text, sign)
            tile = Region(lefts[column], area.y + pitch * row, width, height)
            draw_tile(canvas, tile, face)
            canvas.mark(Spot("puzzle", (index,)), tile._replace(height=3), tile)
        legend = dotted(_("★ at the first try"), _("○ solved"), _("? tried"))
        canvas.centre(area, area.y + pitch * _TILE_ROWS, legend, palette.faint)
