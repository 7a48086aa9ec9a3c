"""The strategy pages: each of a game's ideas, with an example and a position to play."""

import re
from collections.abc import Sequence
from itertools import islice

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Markdown

from cardhall.ai.analysis.examples import Example, examples_of
from cardhall.ai.analysis.reasons import plan_of, required_school
from cardhall.engine.core.messages import N_
from cardhall.engine.games import GAMES
from cardhall.tournaments.storage.paths import strategy_page
from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.geometry import centred, wrap
from cardhall.tui.games import PRESENTERS
from cardhall.tui.screens import guest_routes
from cardhall.tui.screens.base import BaseScreen
from cardhall.tui.table.diagram import DiagramRow, height_of_diagrams, paint_diagrams
from cardhall.tui.text.language import _, current_language
from cardhall.tui.text.names import NO_NAME, PlayerNames
from cardhall.tui.text.words import dotted
from cardhall.tui.widgets.auto_height_canvas import AutoHeightCanvas
from cardhall.tui.widgets.frame import UPRIGHT_CLASS, TopBar, button, keys_button

EXAMPLE = re.compile(r"<!-- example: (\w+) -->\n```text\n.*?```\n", re.DOTALL)
"""The picture of an idea's example in the manual. The app draws it anew, in colour."""
WIDTH = 74


class ExamplePicture:
    """The two lines of an example side by side, and the reason under them."""

    def __init__(self, example: Example, rivals: Sequence[str]) -> None:
        view, presenter = example.view, PRESENTERS[example.view.game]
        assert presenter.school
        players = [*islice(rivals, view.players), *["greedy"] * view.players][: view.players]
        players[view.to_move] = NO_NAME
        names, titles = PlayerNames(players, view.to_move), (_("This line"), _("The coach's line"))
        plans = [plan_of(view, line) for line in example.lines]
        self._diagrams: list[tuple[str, Sequence[DiagramRow]]] = [
            (title, presenter.school.diagram(plan, names))
            for title, plan in zip(titles, plans, strict=True)
        ]
        self._reason = presenter.school.reason(example.reason, plans[0], plans[1], names)

    def height_at(self, width: int) -> int:
        width = min(WIDTH, width)
        return height_of_diagrams(self._diagrams, width) + len(wrap(self._reason, width))

    def paint(self, canvas: Canvas) -> None:
        width = min(WIDTH, canvas.area.width)
        area, lines = centred(canvas.area, width, self.height_at(width)), wrap(self._reason, width)
        diagrams, caption = area.split_horizontal(-len(lines))
        paint_diagrams(canvas, diagrams, self._diagrams)
        for y, line in enumerate(lines, start=caption.y):
            canvas.text(caption.x, y, line)


class StrategyScreen(BaseScreen):
    DEFAULT_CLASSES = UPRIGHT_CLASS
    AUTO_FOCUS = "#page"
    BINDINGS = [
        Binding("left", "turn(-1)", priority=True),
        Binding("right", "turn(1)", priority=True),
    ]
    KEYS = {
        N_("Left, right"): N_("Another idea"),
        N_("Arrows, PgUp, PgDn"): N_("Scroll"),
        N_("A letter"): N_("Press the button that shows it"),
        N_("Esc"): N_("Back"),
    }

    def __init__(self, game: str, idea: str, puzzles: guest_routes.PuzzlesRoute | None) -> None:
        super().__init__()
        self._game, self._puzzles = game, puzzles
        self._ideas = [known.name for known in required_school(game).ideas]
        self._idea = idea or self._ideas[0]
        self._shown, self._to_play = islice(examples_of(game, self._idea), 2)

    def content(self) -> ComposeResult:
        number = self._ideas.index(self._idea)
        place = _("idea {number} of {ideas}", number=number + 1, ideas=len(self._ideas))
        title = dotted(GAMES[self._game].title, place)
        yield TopBar(title, keys_button(), button(_("Back"), "back", "b"))
        language = current_language()
        text = strategy_page(self._game, language.code).read_text(encoding="utf-8")
        before, _name, after = EXAMPLE.split(text.split("\n## ")[number + 1])
        example = ExamplePicture(self._shown, list(self.context.rivals))
        picture = AutoHeightCanvas(example.paint, example.height_at, "picture")
        with VerticalScroll(id="page"):
            yield Markdown(language.spelt(f"## {before}"), open_links=False)
            yield picture
            yield Markdown(language.spelt(after), open_links=False)
        with Horizontal(classes="buttons"):
            yield button(_("Previous idea"), "previous", "v")
            yield button(_("Try it"), "try", "t", primary=True)
            if self._puzzles:
                yield button(_("Puzzles"), "puzzles", "z")
            yield button(_("Next idea"), "next", "n")

    def action_turn(self, by: int) -> None:
        idea = self._ideas[(self._ideas.index(self._idea) + by) % len(self._ideas)]
        if self.is_active:
            self.app.switch_screen(StrategyScreen(self._game, idea, self._puzzles))

    def action_previous(self) -> None:
        self.action_turn(-1)

    def action_next(self) -> None:
        self.action_turn(1)

    def action_try(self) -> None:
        if self.is_active:
            self.app.push_screen(guest_routes.puzzle(self._to_play.puzzle, [*self.context.rivals]))

    def action_puzzles(self) -> None:
        if self._puzzles and self.is_active:
            self.app.push_screen(self._puzzles(self._game, self._idea))
