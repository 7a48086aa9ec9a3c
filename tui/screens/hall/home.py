"""The home screen, with a cover and one next step for each game."""

import asyncio
from functools import partial
from typing import TYPE_CHECKING

from textual import events, on, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, HorizontalScroll, Vertical
from textual.content import Content
from textual.geometry import Region
from textual.screen import Screen
from textual.widgets import Button

from cardhall.engine import BadInput
from cardhall.engine.core.messages import N_
from cardhall.engine.games import GAMES
from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.storage import background
from cardhall.tournaments.storage.paths import has_been_played, has_save
from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.cards import Face, draw_card
from cardhall.tui.drawing.geometry import spread
from cardhall.tui.games import PRESENTERS
from cardhall.tui.screens import routes
from cardhall.tui.screens.base import BaseScreen
from cardhall.tui.screens.hall.standing import paint_standing
from cardhall.tui.text.language import _
from cardhall.tui.text.names import printable
from cardhall.tui.widgets.canvas_widget import CanvasWidget
from cardhall.tui.widgets.frame import button, keyed_button

if TYPE_CHECKING:
    from cardhall.tui.career.standing import Standing

_TITLE = "CARDHALL"
_PAPERS = ("#f7e29b", "#a9d0f5", "#f2a284", "#b4e2c4", "#cdbcf2", "#f6c17c", "#f6b3cf", "#c8e58f")


class HomeScreen(BaseScreen):
    CSS_PATH = None
    BINDINGS = [
        Binding("left,up", "app.focus_previous"),
        Binding("right,down", "app.focus_next"),
        Binding("question_mark", "help"),
        *(Binding(str(number), f"numbered_page({number})") for number in range(1, 10)),
    ]
    KEYS = {
        N_("Tab, arrows"): N_("Next button"),
        N_("Enter"): N_("Press it"),
        "1, 2": N_("More ways to play that game"),
        N_("A letter"): N_("Press the button that shows it"),
    }

    def __init__(self, *, is_covered: bool) -> None:
        """Makes the screen. If another opens on top at once, it is built only when uncovered."""
        super().__init__()
        self._is_covered = is_covered
        self._standings: dict[str, Standing] = {}

    def content(self) -> ComposeResult:
        if self._is_covered:
            return
        yield CanvasWidget(_paint_title, classes="title")
        with HorizontalScroll(id="games", can_focus=False) as tiles:
            tiles.set_class(len(GAMES) > 2, "-crowded")
            for name in GAMES:
                yield from self._tile(name)
        with Horizontal(id="more", classes="buttons"):
            yield keyed_button(_("Play with &friends"), "host")
            yield keyed_button(_("&Bot arena"), "arena")
            yield keyed_button(_("&Profile"), "profile")
            yield keyed_button(_("&Settings"), "settings")
            yield keyed_button(_("&Quit"), "quit")

    def _tile(self, name: str) -> ComposeResult:
        game = GAMES[name]
        with Vertical(classes="game", name=name) as tile:
            tile.border_title = game.title
            fewest, most = game.seats[0], game.seats[-1]
            tile.border_subtitle = _("{fewest} to {most} players", fewest=fewest, most=most)
            yield CanvasWidget(PRESENTERS[name].paint_cover, classes="cover")
            yield CanvasWidget(partial(self._paint_standing, name), classes="standing")
            with Horizontal(classes="buttons next"):
                yield button(self._next_step(name), f"play('{name}')", primary=True)
            with Horizontal(classes="buttons further"):
                yield button(_("More ways to play"), f"page('{name}')")

    def on_screen_suspend(self) -> None:
        self._is_covered = False

    async def on_screen_resume(self) -> None:
        if self._is_covered:
            return
        if not self.query(Button):
            await self.recompose()
            self.query(Button).first().focus()
        self._standings = {}
        self._show_standings()
        self.call_after_refresh(self._read_standings)

    async def retranslate(self) -> None:
        await self.recompose()

    @work(exclusive=True)
    async def _read_standings(self) -> None:
        if any(map(has_been_played, GAMES)):
            self._standings = await asyncio.to_thread(_standings, self.context.config)
            self._show_standings()

    def _show_standings(self) -> None:
        for name in GAMES:
            for step in self.query(f"#play-{name}").results(Button):
                step.label = Content(self._next_step(name))
        for picture in self.query(".standing").results(CanvasWidget):
            picture.repaint()

    def _next_step(self, game: str) -> str:
        """Returns the label of a game's large button, which says what `action_play` will do."""
        background.wait()
        if has_save(game):
            return _("Continue your game")
        if _is_newcomer(game):
            return _("Learn to play")
        standing = self._standings.get(game)
        if rival := standing and standing.ladder.next_rival():
            return _("Play {name}", name=printable(rival.name))
        return _("Play")

    def _paint_standing(self, game: str, canvas: Canvas) -> None:
        paint_standing(canvas, canvas.area, game, self._standings.get(game))

    def action_play(self, game: str) -> None:
        config, name = self.context.config, self.context.preferences.name
        try:
            if has_save(game):
                self._open(routes.saves(game))
            elif _is_newcomer(game):
                self._open(routes.lesson(game))
            elif self.is_active:
                self._open(routes.next_game(game, config, name))
        except BadInput as error:
            self.show_error(error)

    def action_page(self, game: str) -> None:
        self._open(routes.game_page(game))

    def action_numbered_page(self, number: int) -> None:
        for game in list(GAMES)[number - 1 : number]:
            self.action_page(game)

    @on(events.Click, ".cover, .standing")
    def _open_cover(self, event: events.Click) -> None:
        assert event.widget
        assert event.widget.parent
        self.action_page(str(event.widget.parent.name))

    def action_host(self) -> None:
        self._open(routes.host())

    def action_arena(self) -> None:
        self._open(routes.arena())

    def action_profile(self) -> None:
        self._open(routes.profile(next(filter(has_been_played, GAMES), next(iter(GAMES)))))

    def action_settings(self) -> None:
        self._open(routes.settings())

    def action_back(self) -> None:
        """Does nothing, since there is no screen behind the home screen."""

    def action_quit(self) -> None:
        self.app.exit()

    def _open(self, screen: Screen[None]) -> None:
        if self.is_active:
            self.app.push_screen(screen)


def _standings(config: Config) -> "dict[str, Standing]":
    # Imported here and in a thread, so that the first screen does not wait for it.
    from cardhall.tui.career.standing import read_standings  # noqa: PLC0415

    return read_standings(config)


def _is_newcomer(game: str) -> bool:
    return bool(PRESENTERS[game].lesson) and not has_been_played(game)


def _paint_title(canvas: Canvas) -> None:
    width, height = (8, 6) if canvas.area.height >= 8 else (7, 4)
    top = (canvas.area.height - height) // 2
    for index, x in enumerate(spread(canvas.area, [width] * len(_TITLE), 1)):
        is_lowered = index % 2 == 1 and canvas.area.height > height
        y = top + 1 if is_lowered else top
        draw_card(canvas, Region(x, y, width, height), Face(_TITLE[index], _PAPERS[index]))
