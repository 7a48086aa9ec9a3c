"""The screen of past cups, with a trophy for each win and the champion's portrait for the rest."""

from datetime import date
from pathlib import Path

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.geometry import Region

from cardhall.engine import BadInput
from cardhall.engine.core.errors import NewerFormat
from cardhall.engine.core.messages import N_
from cardhall.engine.games import GAMES
from cardhall.tui.career.cups.organiser import discard
from cardhall.tui.career.cups.plan import CupPlan
from cardhall.tui.career.cups.shelf import shelf
from cardhall.tui.drawing.canvas import Canvas, Spot
from cardhall.tui.drawing.cards import draw_place
from cardhall.tui.drawing.colours import BLACK, BOLD, bold, mix
from cardhall.tui.drawing.geometry import centred, spread
from cardhall.tui.drawing.portraits import animals_of, colour_of, draw_portrait
from cardhall.tui.drawing.trophy import draw_trophy
from cardhall.tui.screens import routes
from cardhall.tui.screens.cups.base import CupsScreen
from cardhall.tui.screens.cups.words import names_of
from cardhall.tui.screens.dialogs import Confirm
from cardhall.tui.text.language import _, ngettext, tell
from cardhall.tui.text.names import printable
from cardhall.tui.text.words import dotted
from cardhall.tui.widgets.frame import TopBar, button, keys_button
from cardhall.tui.widgets.table_widget import STEERING, TableWidget

_WOOD = "#8a5a2b"
_WIDTH, _HEIGHT, _PICTURE = 18, 11, 6
"""The width and height of a cup's place on the shelf, and the height of its trophy or portrait."""


class Boards(TableWidget, inherit_bindings=False):
    """The picture of the shelf, on which a cup can be picked."""

    # Tab is not bound here, so that it moves the focus on to the buttons.
    BINDINGS = [*STEERING]


class ShelfScreen(CupsScreen):
    BINDINGS = [Binding("pagedown", "more")]
    KEYS = {N_("Arrows"): N_("Choose a cup"), N_("Enter"): N_("Open it"), N_("Esc"): N_("Back")}

    def __init__(self, game: str) -> None:
        super().__init__()
        self._game, self._cups = game, shelf(game, self.context.config)
        self._page = 0
        self._boards = Boards(self._paint)

    def content(self) -> ComposeResult:
        plans = [plan for _folder, plan in self._cups]
        latest = plans[0] if plans else None
        unfinished = isinstance(latest, CupPlan) and not latest.places
        won = sum(isinstance(plan, CupPlan) and plan.is_won for plan in plans)
        trophies = ngettext("{count} trophy", "{count} trophies", won)
        yield TopBar(dotted(GAMES[self._game].title, _("shelf"), trophies), keys_button())
        yield self._boards
        with Horizontal(classes="buttons"):
            label = _("Continue your cup") if unfinished else _("New cup")
            yield button(label, "cup", "c", primary=True)
            yield button(_("More"), "more", "m")
            yield button(_("Back"), "back", "b")

    def on_mount(self) -> None:
        self._boards.suggest(Spot("cup", (0,)))

    def action_cup(self) -> None:
        if self.is_active:
            self.app.switch_screen(routes.cups(self._game, self.context.config))

    def action_more(self) -> None:
        self._page += 1
        self._boards.repaint()

    @on(Boards.Picked)
    def _picked(self, event: Boards.Picked) -> None:
        if not self.is_active or event.spot.at[0] >= len(self._cups):
            return
        folder, plan = self._cups[event.spot.at[0]]
        if isinstance(plan, NewerFormat):
            self.show_error(plan)
            return
        if isinstance(plan, BadInput):
            self._offer_to_delete(folder, plan)
            return
        try:
            self.app.switch_screen(routes.cup(folder, self.context.config))
        except BadInput as error:
            self.show_error(error)

    def _offer_to_delete(self, folder: Path, problem: BadInput) -> None:
        def delete(sure: bool | None) -> None:
            try:
                if sure:
                    discard(folder)
                    self.app.switch_screen(ShelfScreen(self._game))
            except BadInput as error:
                self.show_error(error)

        question = _("This cup is damaged. {why}\n\nDelete it?", why=printable(tell(problem)))
        self.app.push_screen(Confirm(question, _("Delete"), _("Keep it")), delete)

    def _paint(self, canvas: Canvas) -> None:
        area = canvas.area
        across, down = max(1, (area.width - 4) // _WIDTH), max(1, area.height // _HEIGHT)
        starts = range(0, max(1, len(self._cups)), across * down)
        first = starts[self._page % len(starts)]
        self.query_one("#more").disabled = len(starts) == 1
        canvas.fill(area, canvas.palette.felt)
        lefts, top = spread(area, [_WIDTH] * across, 0), centred(area, 0, down * _HEIGHT).y
        for row in range(down):
            y = top + row * _HEIGHT + 1
            _paint_board(canvas, Region(lefts[0] - 1, y + _PICTURE, across * _WIDTH + 2, 1))
            for number, x in enumerate(lefts, start=first + row * across):
                if number < len(self._cups):
                    place = Region(x, y, _WIDTH, _HEIGHT - 1)
                    _paint_cup(canvas, place, *self._cups[number])
                    canvas.mark(Spot("cup", (number,)), place, place.crop_size((_WIDTH, _PICTURE)))
        if not self._cups:
            canvas.centre(area, top + _PICTURE - 2, _("Your trophies will stand here."), BOLD)


def _paint_board(canvas: Canvas, line: Region) -> None:
    if canvas.appearance.lines:
        canvas.text(line.x, line.y, "═" * line.width, canvas.palette.faint)
    else:
        canvas.fill(line, _WOOD)
        canvas.pixels(line.x, 2 * line.y + 1, line.width, 1, mix(_WOOD, BLACK, 0.35))


def _paint_cup(canvas: Canvas, place: Region, folder: Path, plan: CupPlan | BadInput) -> None:
    palette, y = canvas.palette, place.y + _PICTURE + 1
    region = centred(place.crop_size((_WIDTH, _PICTURE)), 14, _PICTURE)
    canvas.centre(place, y + 2, _day_of(folder), palette.faint)
    if isinstance(plan, NewerFormat):
        draw_place(canvas, region, _("too new"), BOLD)
    elif isinstance(plan, BadInput):
        draw_place(canvas, region, _("damaged"), bold(palette.alert))
    elif not plan.places:
        draw_place(canvas, region, _("unfinished"), BOLD)
    else:
        names, champion = names_of(plan), plan.places[0]
        animal = animals_of(names)[champion]
        if plan.is_won:
            draw_trophy(canvas, region)
        else:
            draw_portrait(canvas, region.shrink((2, 0, 0, 0)), animal, middle=True)
        ink = palette.lit if plan.is_won else bold(colour_of(animal, palette))
        canvas.centre(place, y, names[champion], ink)
        canvas.centre(place, y + 1, _caption(plan))


def _caption(plan: CupPlan) -> str:
    if plan.is_won_with_help:
        return _("won with help")
    if plan.is_won or plan.owner is None:
        return _("champion")
    return _("your place: {place}", place=plan.places.index(plan.owner) + 1)


def _day_of(folder: Path) -> str:
    """Returns the day on which a cup began, which its folder's name starts with."""
    start = folder.name[: len("2026-01-31")]
    try:
        return _("{day:%Y-%m-%d}", day=date.fromisoformat(start))
    except ValueError:  # the user has renamed the folder
        return printable(start)
