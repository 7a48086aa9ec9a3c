"""The screen of the player's profile, which has a few pages for each game."""

import asyncio
from pathlib import Path
from typing import NamedTuple

from textual import on, work
from textual.app import ComposeResult
from textual.containers import Horizontal

from cardhall.engine import BadInput
from cardhall.engine.core.errors import NewerFormat
from cardhall.engine.core.messages import N_
from cardhall.engine.games import GAMES
from cardhall.tournaments.config.merged import Config
from cardhall.tui.career.cups.organiser import discard
from cardhall.tui.career.cups.plan import CupPlan
from cardhall.tui.career.cups.shelf import shelf
from cardhall.tui.career.insights import Insights
from cardhall.tui.career.standing import Standing, read_standings
from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.screens import guest_routes, routes
from cardhall.tui.screens.base import BaseScreen
from cardhall.tui.screens.dialogs import Confirm
from cardhall.tui.screens.profile.lists import paint_ideas, paint_opponents
from cardhall.tui.screens.profile.overview import PORTRAIT, paint_overview
from cardhall.tui.screens.profile.paging import MORE
from cardhall.tui.screens.profile.trophies import paint_trophies
from cardhall.tui.text.language import _, tell
from cardhall.tui.text.names import printable
from cardhall.tui.text.words import dotted
from cardhall.tui.widgets.frame import TopBar, button, keyed_button, keys_button
from cardhall.tui.widgets.table_widget import STEERING, TableWidget

_PAGES = {
    "overview": N_("&Overview"),
    "opponents": N_("O&pponents"),
    "trophies": N_("&Trophies"),
    "ideas": N_("&Weak spots"),
}


class _Career(NamedTuple):
    """All that the profile shows of one game."""

    standing: Standing
    insights: Insights
    cups: list[tuple[Path, CupPlan | BadInput]]


class Picture(TableWidget, inherit_bindings=False):
    """A page of the profile, on which things can be picked."""

    # Tab is not bound here, so that it moves the focus on to the buttons.
    BINDINGS = [*STEERING]


class ProfileScreen(BaseScreen):
    AUTO_FOCUS = "Picture"
    KEYS = {
        N_("Arrows"): N_("Move the cursor over the page"),
        N_("Enter"): N_("Open what is under it"),
        N_("A letter"): N_("Press the button that shows it"),
        N_("Esc"): N_("Back"),
    }

    def __init__(self, game: str, page: str) -> None:
        super().__init__()
        self._game, self._page = game, page
        self._part = 0
        """The part of a long list that is shown."""
        self._careers: dict[str, _Career] = {}

    def content(self) -> ComposeResult:
        yield TopBar("", keys_button())
        with Horizontal(id="pages", classes="buttons"):
            for page, label in _PAGES.items():
                yield keyed_button(_(label), f"page('{page}')")
        yield Picture(self._paint)
        with Horizontal(classes="buttons"):
            for number, (name, game) in enumerate(GAMES.items(), start=1):
                yield button(game.title, f"game('{name}')", str(number))
            yield keyed_button(_("&History"), "history")
            yield keyed_button(_("&Back"), "back")

    def on_screen_resume(self) -> None:
        self._show()
        self._read()

    async def retranslate(self) -> None:
        await self.recompose()
        self._show()

    @work(exclusive=True)
    async def _read(self) -> None:
        self._careers = await asyncio.to_thread(_careers, self.context.config)
        self._show()

    def action_page(self, page: str) -> None:
        self._page, self._part = page, 0
        self._show()

    def action_game(self, game: str) -> None:
        self._game, self._part = game, 0
        self._show()

    def action_history(self) -> None:
        if self.is_active:
            self.app.push_screen(routes.history())

    def _show(self) -> None:
        for bar in self.query(TopBar):
            bar.retitle(dotted(_("Profile"), GAMES[self._game].title))
        for page in _PAGES:
            self.query(f"#page-{page}").set_class(page == self._page, "-shown")
        for game in GAMES:
            self.query(f"#game-{game}").set(display=game != self._game)
        for picture in self.query(Picture):
            picture.repaint()

    @on(Picture.Picked)
    def _picked(self, event: Picture.Picked) -> None:
        spot, career = event.spot, self._careers[self._game]
        if not self.is_active:
            return
        if spot == MORE:
            self._part += 1
            self._show()
        elif spot == PORTRAIT:
            self.app.push_screen(routes.settings())
        elif spot.kind == "cup":
            for folder, plan in career.cups[spot.at[0] :][:1]:
                self._open_cup(folder, plan)
        else:
            for idea, _mistakes, _cost in career.insights.ideas[spot.at[0] :][:1]:
                self.app.push_screen(
                    routes.puzzles(self._game, idea)
                    if spot.kind == "puzzles"
                    else guest_routes.strategy(self._game, idea, routes.puzzles)
                )

    def _open_cup(self, folder: Path, plan: CupPlan | BadInput) -> None:
        try:
            if isinstance(plan, NewerFormat):
                self.show_error(plan)
            elif isinstance(plan, BadInput):
                self._offer_to_delete(folder, plan)
            else:
                self.app.switch_screen(routes.cup(folder, self.context.config))
        except BadInput as error:
            self.show_error(error)

    def _offer_to_delete(self, folder: Path, problem: BadInput) -> None:
        def delete(sure: bool | None) -> None:
            try:
                if sure:
                    discard(folder)
                    self._read()
            except BadInput as error:
                self.show_error(error)

        question = _("This cup is damaged. {why}\n\nDelete it?", why=printable(tell(problem)))
        self.app.push_screen(Confirm(question, _("Delete"), _("Keep it")), delete)

    def _paint(self, canvas: Canvas) -> None:
        canvas.fill(canvas.area, canvas.palette.felt)
        if not (career := self._careers.get(self._game)):
            return
        standing, insights, cups = career
        match self._page:
            case "overview":
                paint_overview(canvas, standing, insights.accuracies, self.context.preferences)
            case "opponents":
                paint_opponents(canvas, standing.records(), self._part)
            case "trophies":
                paint_trophies(canvas, cups, self._part)
            case _:
                paint_ideas(canvas, self._game, insights)


def _careers(config: Config) -> dict[str, _Career]:
    return {
        game: _Career(standing, Insights.read(game, standing.finished), shelf(game, config))
        for game, standing in read_standings(config).items()
    }
