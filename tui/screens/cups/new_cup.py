"""The form for a new cup, in which its people, its bots and its length are chosen."""

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.geometry import Region
from textual.widgets import Input, Select, Static

from cardhall.engine import BadInput
from cardhall.engine.core.messages import N_
from cardhall.engine.games import GAMES
from cardhall.tui.career.cups.field import usual_bots
from cardhall.tui.career.cups.plan import FIELD, LEGS, CupPlan
from cardhall.tui.drawing.canvas import Canvas, Spot
from cardhall.tui.drawing.geometry import centred, spread
from cardhall.tui.drawing.portraits import animals_of
from cardhall.tui.drawing.trophy import draw_trophy
from cardhall.tui.games import PRESENTERS
from cardhall.tui.screens import routes
from cardhall.tui.screens.cups.base import CupsScreen
from cardhall.tui.screens.game_labels import rated_or_casual
from cardhall.tui.seating.setup import owner_among
from cardhall.tui.text.language import _, tell
from cardhall.tui.text.names import NO_NAME, PlayerNames, printable
from cardhall.tui.text.words import dotted
from cardhall.tui.widgets.forms import Field, refill, select
from cardhall.tui.widgets.frame import TopBar, button, keys_button
from cardhall.tui.widgets.name_fields import NameFields
from cardhall.tui.widgets.seat_picker import Tile, paint_tile
from cardhall.tui.widgets.table_widget import TableWidget

_MOST_PEOPLE = 4
_IN_A_ROW = FIELD // 2


class NewCupScreen(CupsScreen):
    AUTO_FOCUS = "#start"
    KEYS = {N_("1 to 8"): N_("Put another bot in that place"), **CupsScreen.KEYS}

    def __init__(self, game: str, problem: BadInput | None = None) -> None:
        """Sets up the form. `problem`, if given, is why the unfinished cup could not be opened."""
        super().__init__()
        self._game, self._problem = game, problem
        self._people, self._wants_rating = 1, True
        self._picture = TableWidget(self._paint)
        self._picture.can_focus = False  # the digit keys pick its tiles

    def content(self) -> ComposeResult:
        self._bots = usual_bots(self._game, self.context.config)
        title = dotted(GAMES[self._game].title, _("new cup"))
        yield TopBar(title, button(_("Trophies"), "shelf", "h"), keys_button())
        yield self._picture
        about = _(
            "First the groups, then a knock-out. The bots play their games meanwhile.\n"
            "Click a bot to enter another in its place."
        )
        yield Static(about, id="about", classes="note", markup=False)
        own_name = self.context.preferences.name
        self._name_fields = NameFields(
            _MOST_PEOPLE, first_name="" if own_name == NO_NAME else own_name
        )
        yield self._name_fields
        lengths = _("Short: up to five games each"), _("Long: up to ten games each")
        with Vertical(id="length"):
            yield Field(_("Length"), select("legs", dict(zip(LEGS, lengths, strict=True)), 1))
            yield Field(_("Counts as"), select("rated", {True: ""}, True))
        with Horizontal(classes="buttons"):
            yield button(_("Start the cup"), "start", "s", primary=True)
            yield button(_("Add a friend"), "add", "a")
            yield button(_("Remove a friend"), "remove", "r")
            yield button(_("Back"), "back", "b")

    def on_mount(self) -> None:
        self._enter_people(1)
        if self._problem:
            self.show_error(_("Your cup cannot be opened. {why}", why=tell(self._problem)))

    def on_key(self, event: events.Key) -> None:
        if event.key in map(str, range(1, FIELD + 1)):
            self._swap(int(event.key) - 1)

    def action_add(self) -> None:
        self._enter_people(self._people + 1)

    def action_remove(self) -> None:
        self._enter_people(self._people - 1)

    def _enter_people(self, count: int) -> None:
        self._people = max(1, min(_MOST_PEOPLE, count))
        self._name_fields.show_for(self._people)
        self.query_one("#add").disabled = self._people == _MOST_PEOPLE
        self.query_one("#remove").disabled = self._people == 1
        self._show_people()

    def action_shelf(self) -> None:
        if self.is_active:
            self.app.switch_screen(routes.profile(self._game, "trophies"))

    @on(Input.Submitted)
    def action_start(self) -> None:
        if not self.is_active:
            return
        config, legs = self.context.config, int(str(self.query_one("#legs", Select).value))
        try:
            plan = CupPlan.draw(
                self._game,
                config,
                self._names(),
                self._entered(),
                legs=legs,
                owner=self._owner(),
                wants_rating=bool(self.query_one("#rated", Select).value),
            )
            self.app.switch_screen(routes.cup(plan.save(), config))
        except BadInput as error:
            self.show_error(error)

    @on(Input.Changed)
    def _show_people(self) -> None:
        """Shows the entered people, and updates the choice between a rated and a casual cup.

        Among friends, that choice names the one person whose games are rated.
        """
        names, owner = self._names(), self._owner()
        stakes = {rated: rated_or_casual(rated) for rated in (True, False)}
        if owner is None:
            del stakes[True]
        elif len(names) > 1:
            stakes[True] = _("rated for {name}", name=printable(names[owner]))
        refill(self.query_one("#rated", Select), stakes, self._wants_rating)
        self._picture.repaint()

    @on(Select.Changed, "#rated")
    def _choose_stake(self, event: Select.Changed) -> None:
        self._wants_rating = bool(event.value)

    def _owner(self) -> int | None:
        """Returns which of the people has their rating kept on this computer, if any has."""
        return owner_among(self._names(), self.context.preferences.name)

    @on(TableWidget.Picked)
    def _picked(self, event: TableWidget.Picked) -> None:
        self._swap(event.spot.at[0])

    def _swap(self, place: int) -> None:
        """Replaces the bot in a place with the config's next working bot that is not in the cup."""
        bots, entered, number = self.context.config.bots, self._entered(), place - self._people
        if not 0 <= number < len(entered):
            return
        names, old = list(bots), entered[number]
        others = names[names.index(old) :] + names[: names.index(old)]
        fit = (name for name in others if not (name in entered or bots.problem(name, wait=False)))
        new = next(fit, old)
        # The new bot may be one that a friend has displaced. The two then swap places in the list.
        self._bots = [{old: new, new: old}.get(name, name) for name in self._bots]
        self._picture.repaint()

    def _names(self) -> list[str]:
        return self._name_fields.names(self._people, self.context.preferences.name)

    def _entered(self) -> list[str]:
        """Returns the bots that take part, which fill the places that the people leave."""
        return self._bots[: FIELD - self._people]

    def _paint(self, canvas: Canvas) -> None:
        palette, area = canvas.palette, canvas.area
        names = PlayerNames([*self._names(), *self._entered()], 0 if self._people == 1 else None)
        animals, large = animals_of(names), area.height >= 22 and area.width >= 120
        width, height, side = (18, 9, 36) if large else (12, 6, 24)
        gap = 6 if large else 2
        whole = centred(area, side + gap + _IN_A_ROW * (width + 1), 2 * height + 1)
        PRESENTERS[self._game].paint_scenery(canvas, area, whole.bottom - 1)
        draw_trophy(canvas, Region(whole.x, whole.y + 1, side, whole.height - 1))
        lefts = spread(whole.shrink((0, 0, 0, side + gap)), [width] * _IN_A_ROW, 1)
        for place, animal in enumerate(animals):
            row, column = divmod(place, _IN_A_ROW)
            region = Region(lefts[column], whole.y + row * (height + 1), width, height)
            canvas.fill(region, palette.panel)
            if place < self._people:
                paint_tile(canvas, region, Tile(names[place], animal, highlighted=True), None)
            else:
                tile = Tile(names[place], animal, key=str(place + 1))
                paint_tile(canvas, region, tile, Spot("place", (place,)))
