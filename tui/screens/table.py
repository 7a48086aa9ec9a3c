"""A table, with the last news, a prompt, buttons and the log. It draws only from updates."""

from collections.abc import Sequence
from itertools import starmap

from rich.style import Style
from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalScroll
from textual.geometry import Region
from textual.widgets import Button, Static

from cardhall.engine import Action, View
from cardhall.engine.core.messages import N_
from cardhall.engine.games import GAMES
from cardhall.tournaments.storage.paths import rules_page
from cardhall.tui.drawing.canvas import Canvas, Spot
from cardhall.tui.games import PRESENTERS
from cardhall.tui.live.updates import Update
from cardhall.tui.screens.base import BaseScreen
from cardhall.tui.screens.log import LogDialog, story_text
from cardhall.tui.table.controls import Choice, Controls
from cardhall.tui.table.footer import headlines, paint_footer
from cardhall.tui.text.language import _
from cardhall.tui.text.names import PlayerNames, Sentence
from cardhall.tui.text.words import Line, dotted
from cardhall.tui.widgets.frame import MIN_HEIGHT, MIN_WIDTH, TopBar, button
from cardhall.tui.widgets.table_widget import TableWidget

_SIDE_LOG_STEPS = 50
_FLIGHT_SECONDS = {"off": 0.0, "fast": 0.15, "normal": 0.3, "slow": 0.6}
_CARD_SIZES = ["small", "medium", "large"]
_PILE = Sentence(N_("Your pile, from the top: {cards}"), N_("{name}'s pile, from the top: {cards}"))
_STAR = Style.parse("bold #ffffff on #c2185b")


class TableScreen(BaseScreen):
    """Subclasses say what the prompt and the buttons are, and what becomes of an action."""

    AUTO_FOCUS = "TableWidget"
    BINDINGS = [Binding("r", "rules"), Binding("l", "log"), Binding("q", "back")]
    KEYS = {
        N_("Arrows, Tab"): N_("Move the cursor over cards and buttons"),
        N_("Enter, Space"): N_("Pick what is under it; twice plays a card"),
        N_("A letter"): N_("Press the button that shows it"),
        "r, l, q": N_("Rules, log, leave the table"),
    }

    def __init__(self, first: Update, names: PlayerNames, seat: int) -> None:
        super().__init__()
        self.update, self.names = first, names
        self.seat = seat
        """The one at the near side."""
        self.presenter = PRESENTERS[first.view.game]
        self.controls = self._controls(active=False)
        self.news = Line("")
        self.star: Spot | None = None
        """The spot that a hint points at."""

    @property
    def view(self) -> View:
        return self.update.view

    @property
    def playable(self) -> bool:
        """Whether picks go to the game's controls, and not to the screen's own buttons."""
        return self.controls.active

    @property
    def table_widget(self) -> TableWidget:
        return self.query_one(TableWidget)

    def content(self) -> ComposeResult:
        yield TopBar(
            dotted(GAMES[self.view.game].title, self.subject()),
            *self.tools(),
            *([button(_("Rules"), "rules", "r")] if rules_page(self.view.game).exists() else []),
            button(_("Log"), "log", "l"),
            button("?", "help", "?"),
            button(_("Quit"), "back", "q"),
        )
        with Horizontal():
            yield TableWidget(self._paint)
            with VerticalScroll(id="side-log", can_focus=False) as side:
                side.border_title = _("Log")
                side.anchor()
                yield Static()

    def subject(self) -> str:
        return "" if self.update.deal is None else _("deal {number}", number=self.update.deal)

    def tools(self) -> list[Button]:
        return []

    def prompt(self) -> str:
        return self.controls.prompt()

    def choices(self) -> list[Choice]:
        return self.controls.choices()

    def act(self, action: Action) -> None:
        """Deals with a legal action that the player has put together."""
        raise NotImplementedError

    def pick(self, spot: Spot, *, again: bool = False) -> None:
        if self.playable:
            self._handle(self.controls.pick_again(spot) if again else self.controls.pick(spot))
            return
        for choice in self.choices():
            if choice.spot == spot:
                choice.press()
        self.table_widget.repaint()

    def show(self, update: Update, *, active: bool = False) -> None:
        self.update = update
        self.controls, self.star = self._controls(active=active), None
        if self.has_class("-wide"):
            self._update_side_log()
        self.table_widget.repaint()

    def show_step(self, update: Update, *, animate: bool = True) -> list[Line]:
        """Shows an update that is one action on, and returns that action's headlines."""
        table = self.table_widget
        seconds = _FLIGHT_SECONDS[self.context.preferences.animations] if animate else 0.0
        before, flights = table.canvas, self.presenter.flights(update.log[-1], self.view)
        self.show(update)
        table.fly(before, flights, seconds)
        return headlines(self.story(last=1), table.size.width)

    def story(self, last: int | None = None) -> list[Line]:
        """Of all actions so far, or of the last few."""
        log = self.update.log if last is None else self.update.log[-last:]
        return [line for events in log for line in self.presenter.narrate(events, self.names)]

    def paint_table(self, canvas: Canvas, area: Region) -> None:
        self.presenter.paint(canvas, area, self.controls)

    def paint_footer(self, canvas: Canvas, area: Region) -> None:
        refusal = self.controls.refusal
        prompt = Line(refusal or self.prompt(), loud=bool(refusal))
        paint_footer(canvas, area, self.news, prompt, self.choices())

    @on(events.Resize)
    def _update_side_log(self) -> None:
        story = self.story(last=_SIDE_LOG_STEPS)
        self.query_one("#side-log Static", Static).update(story_text(story))

    def on_key(self, event: events.Key) -> None:
        key = (event.character or "").lower()
        spot = next((each.spot for each in self.choices() if each.key == key), None)
        if spot := spot or self.controls.shortcut(key):
            event.stop()
            self.pick(spot)

    def action_cancel(self) -> None:
        self.controls.clear()
        self.controls.refusal = ""
        self._handle(None)

    def action_rules(self) -> None:
        if rules_page(self.view.game).exists():
            self.app.push_screen(self.context.routes.rules(self.view.game, self.view.rules))

    def action_log(self) -> None:
        face_down = starmap(self._tell_face_down, self.update.face_down.items())
        self.app.push_screen(LogDialog([*self.story(), *face_down]))

    def _tell_face_down(self, seat: int | None, cards: Sequence[object]) -> Line:
        listing = " ".join(map(self.presenter.card_name, cards))
        if seat is None:
            return Line(_("The deck, from the top: {cards}", cards=listing))
        return Line(self.names.say(_PILE, seat, cards=listing))

    @on(TableWidget.Picked)
    def _picked(self, event: TableWidget.Picked) -> None:
        self.pick(event.spot, again=event.again)

    @on(TableWidget.Lifted)
    def _lifted(self, event: TableWidget.Lifted) -> None:
        if self.playable and (faces := self.controls.lift(event.source)):
            self._handle(None)
            self.table_widget.carry(faces)

    @on(TableWidget.Dragged)
    def _dragged(self, event: TableWidget.Dragged) -> None:
        carried = self.playable and self.controls.carried(event.source)
        if event.source == event.target:
            if not carried or not self.controls.can_drag(event.source):  # an unsteady click
                self.pick(event.source)
        elif self.playable:
            self._handle(self.controls.drag(event.source, event.target))

    def _handle(self, action: Action | None) -> None:
        self.star = None
        self.table_widget.land()
        if action is not None:
            self.act(action)
        self.table_widget.repaint()

    def _controls(self, *, active: bool) -> Controls:
        hands = self.update.hands
        return self.presenter.controls(self.view, self.names, hands, self.seat, active=active)

    def _paint(self, canvas: Canvas) -> None:
        if canvas.area.width < MIN_WIDTH or canvas.area.height < MIN_HEIGHT - 1:
            return
        canvas.card_size = _CARD_SIZES.index(self.context.preferences.card_size)
        table, footer = canvas.area.split_horizontal(-5 if canvas.area.height >= 36 else -3)
        self.paint_table(canvas, table)
        self.paint_footer(canvas, footer)
        if self.star in canvas.anchors:
            canvas.flank(canvas.anchors[self.star], "★", "★", _STAR)
