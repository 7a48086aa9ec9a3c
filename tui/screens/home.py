"""The home screen, with a tile for each game and the buttons that lead everywhere else."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, HorizontalScroll, Vertical
from textual.geometry import Region
from textual.widgets import Button, Static

from cardhall.engine.core.messages import N_
from cardhall.engine.games import GAMES
from cardhall.tournaments.storage import background
from cardhall.tournaments.storage.paths import (
    has_been_played,
    last_setup_file,
    rules_page,
    saves_dir,
)
from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.cards import Face, draw_card
from cardhall.tui.drawing.geometry import spread
from cardhall.tui.games import PRESENTERS
from cardhall.tui.screens import guest_routes, routes
from cardhall.tui.screens.base import BaseScreen
from cardhall.tui.text.language import _
from cardhall.tui.widgets.canvas_widget import CanvasWidget
from cardhall.tui.widgets.frame import button, keys_button

_TITLE = "CARDHALL"
_PAPERS = ("#f7e29b", "#a9d0f5", "#f2a284", "#b4e2c4", "#cdbcf2", "#f6c17c", "#f6b3cf", "#c8e58f")
_ACTIONS = ("again", "play", "lesson", "rules", "ladder", "cup", "puzzles", "daily")
_KEYS = ("awlrvkzd", "gmouijey")
"""For each game's tile, the keys of its buttons, in the order of `_ACTIONS`.

If there are more games than entries here, the tiles' buttons get no keys.
"""


class HomeScreen(BaseScreen):
    CSS_PATH = None
    BINDINGS = [Binding("left,up", "app.focus_previous"), Binding("right,down", "app.focus_next")]
    KEYS = {
        N_("Tab, arrows"): N_("Next button"),
        N_("Enter"): N_("Press it"),
        N_("A letter"): N_("Press the button that shows it"),
    }

    def __init__(self, *, is_covered: bool) -> None:
        """Makes the screen. If another opens on top at once, it is built only when uncovered."""
        super().__init__()
        self._is_covered = is_covered
        self._shown: tuple[bool, set[str], set[str]] | None = None

    def content(self) -> ComposeResult:
        if self._is_covered:
            return
        self._shown = self._read_stored_state()
        unfinished, played, set_up = self._shown
        yield CanvasWidget(_paint_title, classes="title")
        if unfinished:
            with Horizontal(id="unfinished", classes="buttons"):
                yield button(_("Continue your game"), "continue", "c", primary=True)
        with HorizontalScroll(id="games", can_focus=False) as tiles:
            tiles.set_class(len(GAMES) > 2, "-crowded")
            for name in GAMES:
                yield from _tile(
                    name, played=name in played, set_up=name in set_up, leads=not unfinished
                )
        with Horizontal(id="more", classes="buttons"):
            yield button(_("Invite friends"), "host", "f")
            yield button(_("History"), "history", "h")
            yield button(_("Settings"), "settings", "s")
            yield keys_button()
            yield button(_("Quit"), "quit", "q")
        with Horizontal(id="bot-work", classes="buttons"):
            yield button(_("Tournament"), "tournament", "t")
            yield button(_("Past tournaments"), "past", "p")
            yield button(_("Bot lab"), "lab", "b")

    def on_screen_suspend(self) -> None:
        self._is_covered = False

    async def on_screen_resume(self) -> None:
        if not self._is_covered and self._shown != self._read_stored_state():
            await self.recompose()
            self.query(Button).first().focus()

    async def retranslate(self) -> None:
        await self.recompose()

    def action_again(self, game: str) -> None:
        config, name = self.context.config, self.context.preferences.name
        self.app.push_screen(routes.play_again(game, config, name))

    def action_play(self, game: str) -> None:
        self.app.push_screen(routes.new_game(game))

    def action_lesson(self, game: str) -> None:
        self.app.push_screen(routes.lesson(game))

    def action_ladder(self, game: str) -> None:
        self.app.push_screen(routes.ladder(game))

    def action_cup(self, game: str) -> None:
        self.app.push_screen(routes.cups(game, self.context.config))

    def action_puzzles(self, game: str) -> None:
        self.app.push_screen(routes.puzzles(game))

    def action_daily(self, game: str) -> None:
        self.app.push_screen(routes.daily(game))

    def action_continue(self) -> None:
        self.app.push_screen(routes.saves())

    def action_host(self) -> None:
        self.app.push_screen(routes.host())

    def action_history(self) -> None:
        self.app.push_screen(routes.history())

    def action_settings(self) -> None:
        self.app.push_screen(routes.settings())

    def action_rules(self, game: str) -> None:
        self.app.push_screen(guest_routes.rules(game, self.context.config.rules(game)))

    def action_tournament(self) -> None:
        self.app.push_screen(routes.new_tournament())

    def action_past(self) -> None:
        self.app.push_screen(routes.past_tournaments())

    def action_lab(self) -> None:
        self.app.push_screen(routes.lab())

    def action_back(self) -> None:
        """Does nothing, since there is no screen behind the home screen."""

    def action_quit(self) -> None:
        self.app.exit()

    def _read_stored_state(self) -> tuple[bool, set[str], set[str]]:
        """Returns whether a game is saved, which games were played, and which were set up."""
        background.wait()
        played = set(filter(has_been_played, GAMES))
        set_up = {name for name in GAMES if last_setup_file(name).exists()}
        return any(saves_dir().glob("*.json")), played, set_up


def _tile(name: str, *, played: bool, set_up: bool, leads: bool) -> ComposeResult:
    """Yields one game's tile, with its cover and its buttons.

    The first button is the lesson for a newcomer, and otherwise starts a game. If `leads` is set,
    that button is highlighted.
    """
    game, presenter, roomy = GAMES[name], PRESENTERS[name], len(GAMES) <= len(_KEYS)
    again = [(_("Again"), "again")] if roomy and set_up else []
    play = [(_("New game"), "play")]
    lesson = [(_("Lesson"), "lesson")] if presenter.lesson else []
    rules = [(_("Rules"), "rules")] if rules_page(name).exists() else []
    puzzles = [(_("Puzzles"), "puzzles")] if presenter.school else []
    own = [*(again + play + lesson if played else lesson + play), *rules, *puzzles]
    career = [(_("Rivals"), "ladder"), (_("Cup"), "cup"), (_("Daily"), "daily")]
    keys = dict(zip(_ACTIONS, _KEYS[list(GAMES).index(name)], strict=True)) if roomy else {}
    with Vertical(classes="game") as tile:
        tile.border_title = game.title
        fewest, most = game.seats[0], game.seats[-1]
        tile.border_subtitle = _("{fewest} to {most} players", fewest=fewest, most=most)
        yield CanvasWidget(presenter.paint_cover)
        yield Static(_(presenter.tagline))
        for classes, row in [("", own[:2]), ("further", own[2:]), ("further", career)]:
            with Horizontal(classes=f"buttons {classes}"):
                for label, action in row:
                    first = leads and action == own[0][1]
                    yield button(label, f"{action}('{name}')", keys.get(action, ""), primary=first)


def _paint_title(canvas: Canvas) -> None:
    width, height = (8, 6) if canvas.area.height >= 8 else (7, 4)
    top = (canvas.area.height - height) // 2
    for index, x in enumerate(spread(canvas.area, [width] * len(_TITLE), 1)):
        is_lowered = index % 2 == 1 and canvas.area.height > height
        y = top + 1 if is_lowered else top
        draw_card(canvas, Region(x, y, width, height), Face(_TITLE[index], _PAPERS[index]))
