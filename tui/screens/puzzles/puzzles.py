"""The screen that lists a game's puzzles, with a line for each theme and a tile for each puzzle."""

from collections.abc import Sequence

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.geometry import Region

from cardhall.ai.analysis.reasons import required_school
from cardhall.engine import BadInput
from cardhall.engine.core.errors import NewerFormat
from cardhall.engine.core.messages import N_
from cardhall.engine.games import GAMES
from cardhall.tui.career.puzzles import FLAWLESS, SOLVED, TRIED, PuzzleProgress, load_progress
from cardhall.tui.drawing.canvas import Canvas, Spot
from cardhall.tui.drawing.cards import Face
from cardhall.tui.drawing.charts import draw_bar
from cardhall.tui.drawing.colours import BOLD
from cardhall.tui.drawing.geometry import centred, clip, inset, spread, wrap
from cardhall.tui.drawing.themes import GOLD
from cardhall.tui.drawing.tiles import draw_tile
from cardhall.tui.games import PRESENTERS
from cardhall.tui.screens.base import BaseScreen
from cardhall.tui.screens.puzzles.series import OWN, Entry, Place, entries_of, own_mistakes
from cardhall.tui.text.language import _, ngettext, tell
from cardhall.tui.text.words import dotted
from cardhall.tui.widgets.frame import TopBar, button, keys_button
from cardhall.tui.widgets.table_widget import TableWidget

_PAPERS = ("#b4e2c4", "#a9d0f5", "#f7e29b", "#f2a284", "#cdbcf2")
"""The colour of a solved puzzle of each grade."""
_SIGNS = {FLAWLESS: "★", SOLVED: "○", TRIED: "?"}
_SIDE = 5
_PAGE = _SIDE * _SIDE


class PuzzlesScreen(BaseScreen):
    AUTO_FOCUS = "TableWidget"
    BINDINGS = [Binding(str(index + 1), f"theme({index})") for index in range(9)]
    KEYS = {
        N_("Arrows, Tab"): N_("Move the cursor over themes and puzzles"),
        N_("Enter, Space"): N_("Pick what is under it"),
        N_("1 to 9"): N_("Show that theme"),
        N_("A letter"): N_("Press the button that shows it"),
        N_("Esc"): N_("Back"),
    }

    def __init__(self, game: str, idea: str) -> None:
        super().__init__()
        themes, words = required_school(game).themes, PRESENTERS[game].school
        assert words
        self._game, self._words = game, words.themes
        self._names = [*(theme.name for theme in themes), OWN]
        self._theme = next((theme.name for theme in themes[::-1] if theme.idea == idea), "")
        self._entries: dict[str, Sequence[Entry]] = {}
        self._waiting = 0
        """The number of the player's own mistakes that are not due yet."""
        self._progress, self._page = PuzzleProgress(), 0
        self._board = TableWidget(self._paint)

    def content(self) -> ComposeResult:
        yield TopBar(dotted(GAMES[self._game].title, _("puzzles")), keys_button())
        yield self._board
        with Horizontal(classes="buttons"):
            yield button(_("Next puzzle"), "next", "n", primary=True)
            yield button(_("Back"), "back", "b")

    def on_screen_resume(self) -> None:
        before, rivals = self._progress, list(self.context.rivals)
        try:
            self._progress = load_progress(self._game)
        except NewerFormat as error:
            self.show_error(_("Your progress is not being saved. {why}", why=tell(error)))
        except BadInput as error:
            self.show_error(_("Your progress starts anew. {why}", why=tell(error)))
        if not self._entries:
            self._entries = {name: entries_of(self._game, name, rivals) for name in self._names}
            self._entries[OWN], self._waiting = own_mistakes(self._game)
        if not self._board.cursor or self._progress != before:
            self.action_theme(self._names.index(self._theme or self._latest_theme()))

    def action_theme(self, index: int) -> None:
        if index >= len(self._names):
            return
        self._theme = self._names[index]
        entries = self._entries[self._theme]
        unsolved = self._progress.next_unsolved(entries)
        self._page = entries.index(unsolved) // _PAGE if unsolved else 0
        spot = Spot("puzzle", (entries.index(unsolved),)) if unsolved else Spot("theme", (index,))
        self._board.cursor = spot
        self.query_one("#next").disabled = not unsolved
        self._board.repaint()

    def action_next(self) -> None:
        entries = self._entries[self._theme]
        if unsolved := self._progress.next_unsolved(entries, self._page * _PAGE):
            self._open(entries.index(unsolved))

    @on(TableWidget.Picked)
    def _picked(self, event: TableWidget.Picked) -> None:
        kind, index = event.spot.kind, event.spot.at[0]
        if kind == "theme":
            self.action_theme(index)
        elif kind == "page":
            self._page = index
            self._board.repaint()
        else:
            self._open(index)

    def _open(self, index: int) -> None:
        place = Place(self._game, self._entries[self._theme], index, self._progress)
        try:
            if self.is_active:  # a double click must not open it twice
                self.app.push_screen(place.table())
        except BadInput as error:
            self.show_error(error)

    def _latest_theme(self) -> str:
        """Returns the theme of the puzzle that the player began last, or else the first theme."""
        latest = next(reversed(self._progress.marks), None)
        themes = (name for name, some in self._entries.items() for it in some if it.id == latest)
        return next(themes, self._names[0])

    def _paint(self, canvas: Canvas) -> None:
        area, progress = canvas.area, self._progress
        large = area.width >= 112 and area.height >= 34
        canvas.fill(area, canvas.palette.felt)
        if not self._entries:
            return
        region = centred(area, 108 if large else 78, min(area.height, 32 if large else 22))
        heading, rest = region.split_horizontal(3 if large else 2)
        summary = dotted(
            ngettext("{count} puzzle solved", "{count} puzzles solved", progress.solved),
            _("Streak: {count}", count=progress.streak),
            _("Best streak: {count}", count=progress.best_streak),
        )
        canvas.centre(heading, heading.y, summary, BOLD)
        themes, tiles = rest.split_vertical(34 if large else 28)
        pitch = 3 if large else 2
        for index in range(len(self._names)):
            self._paint_theme(
                canvas, Region(themes.x, themes.y + pitch * index, themes.width - 2, 2), index
            )
        self._paint_tiles(canvas, tiles, large)

    def _paint_theme(self, canvas: Canvas, area: Region, index: int) -> None:
        palette, name = canvas.palette, self._names[index]
        entries, is_chosen = self._entries[name], name == self._theme
        if is_chosen:
            canvas.fill(area, palette.well)
        text = inset(area, 1)
        title = _("Your own mistakes") if name == OWN else _(self._words[name].title)
        label = clip(f"{index + 1} {title}", text.width - 2) + (" ▸" if is_chosen else "")
        canvas.text(text.x, text.y, label, palette.lit if is_chosen else BOLD)
        solved = sum(map(self._progress.has_solved, entries))
        count = canvas.right(text, text.y + 1, f"{solved}/{len(entries)}".rjust(8), palette.faint)
        bar = Region(text.x + 2, count.y, count.x - text.x - 2, 1)
        draw_bar(canvas, bar, solved / max(1, len(entries)), palette.accent)
        canvas.mark(Spot("theme", (index,)), area, area._replace(height=1))

    def _paint_tiles(self, canvas: Canvas, area: Region, large: bool) -> None:
        palette, entries = canvas.palette, self._entries[self._theme]
        for y, line in enumerate(wrap(self._about_theme(), area.width), start=area.y):
            canvas.centre(area, y, line)
        width, height, pitch = (11, 3, 4) if large else (8, 2, 3)
        lefts, top, first = spread(area, [width] * _SIDE, 1), area.y + 3, self._page * _PAGE
        for index, entry in enumerate(entries[first : first + _PAGE], start=first):
            row, column = divmod(index - first, _SIDE)
            mark = self._progress.marks.get(entry.id, "")
            label, sign = str(index + 1), _SIGNS.get(mark, "")
            if self._progress.has_solved(entry):
                face = Face(
                    label, GOLD if mark == FLAWLESS else _PAPERS[entry.grade - 1], sign=sign
                )
            else:
                face = Face(label, palette.well, palette.text, sign)
            tile = Region(lefts[column], top + pitch * row, width, height)
            draw_tile(canvas, tile, face)
            canvas.mark(Spot("puzzle", (index,)), tile._replace(height=3), tile)
        if entries:
            self._paint_pages(canvas, Region(area.x, top + pitch * _SIDE, area.width, 1))
            legend = dotted(_("★ at the first try"), _("○ solved"), _("? tried"))
            canvas.centre(area, top + pitch * _SIDE + 1, legend, palette.faint)

    def _paint_pages(self, canvas: Canvas, line: Region) -> None:
        """Paints the numbers of the pages near the one that is shown, if there are several."""
        count = -(-len(self._entries[self._theme]) // _PAGE)
        pages = [page for page in range(count) if abs(page - self._page) < _SIDE and count > 1]
        for page, x in zip(pages, spread(line, [4] * len(pages), 1), strict=True):
            label = f"[{page + 1}]" if page == self._page else str(page + 1)
            place = Region(x, line.y, 4, 1)
            canvas.fill(place, canvas.palette.raised)
            canvas.centre(place, line.y, label, canvas.palette.lit if page == self._page else BOLD)
            canvas.mark(Spot("page", (page,)), place)

    def _about_theme(self) -> str:
        if self._theme != OWN:
            return " ".join([_(self._words[self._theme].task), _("The easiest come first.")])
        told = _("The mistakes that a review finds come back here on the next day.")
        waiting = ngettext("{count} is waiting.", "{count} are waiting.", self._waiting)
        return f"{told} {waiting}" if self._waiting else told
