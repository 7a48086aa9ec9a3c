"""The base class of every screen that shows a card table: games, lessons, puzzles and replays."""

from collections.abc import Sequence
from itertools import starmap

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.geometry import Region
from textual.widgets import Button

from cardhall.engine import Action, View
from cardhall.engine.core.messages import N_
from cardhall.engine.games import GAMES
from cardhall.tournaments.storage.paths import rules_page
from cardhall.tui.drawing.canvas import Canvas, Spot
from cardhall.tui.drawing.effects import Effect
from cardhall.tui.drawing.window import MIN_HEIGHT, UPRIGHT_HEIGHT, UPRIGHT_WIDTH, is_upright
from cardhall.tui.games import PRESENTERS
from cardhall.tui.live.updates import Update
from cardhall.tui.screens import guest_routes
from cardhall.tui.screens.base import BaseScreen
from cardhall.tui.screens.dialogs import MenuDialog
from cardhall.tui.screens.game_labels import rated_or_casual
from cardhall.tui.screens.log import LogDialog
from cardhall.tui.table.controls import Choice, Controls
from cardhall.tui.table.digest import LOG, paint_panel, paint_strip
from cardhall.tui.table.footer import KNOWN_CARDS, Footer
from cardhall.tui.table.touch_footer import TouchFooter
from cardhall.tui.text.language import _
from cardhall.tui.text.names import PlayerNames, Sentence
from cardhall.tui.text.story import Digest, Turn, tell_turns
from cardhall.tui.text.words import StoryLine, dotted
from cardhall.tui.widgets.animated_canvas import Scene
from cardhall.tui.widgets.frame import UPRIGHT_CLASS, KeyButton, TopBar, button
from cardhall.tui.widgets.table_widget import TableWidget

_PANEL_FROM = 120
"""The window width from which the story of the game gets a panel beside the table."""
_TURNS_IN_PANEL = 16
_FLIGHT_SECONDS = {"off": 0.0, "fast": 0.15, "normal": 0.3, "slow": 0.6}
_PILE = Sentence(N_("Your pile, from the top: {cards}"), N_("{name}'s pile, from the top: {cards}"))


class TableScreen(BaseScreen):
    """A card table with the story so far, a prompt and buttons, all drawn from a game's updates.

    A subclass says what the prompt and the buttons are, and what happens to the player's action.
    """

    DEFAULT_CLASSES = UPRIGHT_CLASS
    AUTO_FOCUS = "TableWidget"
    BINDINGS = [Binding("number_sign", "known_cards")]
    KEYS = {
        N_("Arrows, Tab"): N_("Move the cursor over cards and buttons"),
        N_("Enter, Space"): N_("Pick what is under it"),
        N_("A letter"): N_("Press the button that shows it"),
        "r, l, q": N_("Rules, log, leave the table"),
        "#": N_("The cards that this seat could know"),
    }

    def __init__(self, first: Update, names: PlayerNames, seat: int) -> None:
        super().__init__()
        self.update, self.names = first, names
        self.seat = seat
        """The seat that is drawn at the bottom of the screen."""
        self.presenter = PRESENTERS[first.view.game]
        self.controls = self._controls(active=False)
        self.news = StoryLine("")
        """A line from the screen itself, such as a hint.

        In a narrow window it replaces the story.
        """
        self.table_widget = TableWidget(self._paint)
        self._recent = self.story(_TURNS_IN_PANEL)
        self._last_pick_moved = False

    @property
    def view(self) -> View:
        return self.update.view

    @property
    def playable(self) -> bool:
        """Whether a pick goes to the game's controls.

        If not, only the screen's own buttons work.
        """
        return self.controls.active

    @property
    def star(self) -> Spot | None:
        """The spot that a hint points at, if one does."""
        return self.table_widget.star

    def content(self) -> ComposeResult:
        yield self._top_bar()
        yield self.table_widget

    async def retranslate(self) -> None:
        await self.query_one(TopBar).remove()
        await self.mount(self._top_bar(), before=0)
        self.news = StoryLine("")
        self.show(self.update, active=self.controls.active)

    def _top_bar(self) -> TopBar:
        return TopBar(
            self._heading(),
            *self.tools(),
            *([button(_("Rules"), "rules", "r")] if rules_page(self.view.game).exists() else []),
            button(_("Log"), "log", "l"),
            button("?", "help", "?"),
            button(_("Quit"), "back", "q"),
            menu=button(_("Menu"), "menu"),
        )

    def show_title(self) -> None:
        self.query_one(TopBar).retitle(self._heading())

    def _heading(self) -> str:
        update = self.update
        stake = rated_or_casual(update.rated) if update.people else ""
        assisted = _("assisted") if update.assisted else ""
        return dotted(GAMES[self.view.game].title, stake, assisted, self.subject())

    def subject(self) -> str:
        """Returns the last part of the title, which by default is the deal's number."""
        return "" if self.update.deal is None else _("deal {number}", number=self.update.deal)

    def tools(self) -> list[Button]:
        """Returns the buttons that this kind of table adds to the top bar."""
        return []

    def prompt(self) -> str:
        """Returns the line under the table that says what the player can do now."""
        return self.controls.prompt()

    def choices(self) -> list[Choice]:
        """Returns the buttons under the table."""
        return self.controls.choices()

    def act(self, action: Action) -> None:
        """Handles a legal action that the player has put together."""
        raise NotImplementedError

    def pick(self, spot: Spot, *, again: bool = False) -> None:
        """Handles a click or a key on a spot. `again` marks the second click of a double click."""
        if spot == LOG:
            self.action_log()
        elif spot == KNOWN_CARDS:
            self.action_known_cards()
        elif self.playable:
            self._handle(self.controls.pick_again(spot) if again else self.controls.pick(spot))
        else:
            for choice in self.choices():
                if choice.spot == spot:
                    choice.press()
            self.table_widget.repaint()

    def show(self, update: Update, *, active: bool = False) -> None:
        """Draws the table from an update. The player can act only if `active` is set."""
        self.update, self._recent = update, self.story(_TURNS_IN_PANEL, update)
        self.controls = self._controls(active=active)
        self.table_widget.point_out(None)
        self._suggest()

    def show_step(self, update: Update, *, animate: bool = True) -> None:
        """Draws an update that is one action further, and animates that action."""
        seconds = _FLIGHT_SECONDS[self.context.preferences.animations] if animate else 0.0
        told, view, presenter = update.log[-1], self.view, self.presenter
        if seconds:
            flights, effects = presenter.flights(told, view), presenter.effects(told, view)
            scene = Scene(self.table_widget.canvas, flights, effects, update.viewer.seat)
            self.table_widget.play(scene, seconds)
        self.show(update)

    def celebrate(self, caption: str) -> None:
        """Plays an effect with this caption over the whole table."""
        effect = Effect([caption], Spot("table"))
        scene = Scene(self.table_widget.canvas, (), [effect], self.seat)
        self.table_widget.play(scene, _FLIGHT_SECONDS[self.context.preferences.animations])

    def story(self, last: int = 0, update: Update | None = None) -> list[Turn]:
        """Returns the game's turns in words: all of them, or only the `last` few."""
        update = update or self.update
        return tell_turns(update.log, update.turns, self.presenter.narrate, self.names, last)

    def digest(self, story: Sequence[Turn]) -> Digest:
        """Splits the story into what the player has seen and what is new to them.

        By default nothing is new, as for someone who watches every action.
        """
        return Digest(story, (), (), None)

    def paint_footer(self, canvas: Canvas, area: Region, footer: Footer) -> Region:
        """Paints the prompt and the buttons, and returns the region that is left for the story."""
        return footer.paint(canvas, area)

    def on_key(self, event: events.Key) -> None:
        key = (event.character or "").lower()
        spot = next((choice.spot for choice in self.choices() if choice.key == key), None)
        if spot := spot or (self.controls.shortcut(key) if self.playable else None):
            event.stop()
            event.prevent_default()
            self.table_widget.skip_animation()
            # The cursor is shown, so that Enter can confirm what the picked cards make.
            if spot.kind != "choice":
                self.table_widget.cursor = self.table_widget.cursor or spot
            self.pick(spot)

    def action_cancel(self) -> None:
        self.controls.clear()
        self.controls.refusal = ""
        self._handle(None)

    def action_rules(self) -> None:
        self.app.push_screen(guest_routes.rules(self.view.game, self.view.rules))

    def action_log(self) -> None:
        face_down = list(starmap(self._tell_face_down, self.update.face_down.items()))
        self.app.push_screen(LogDialog(self.digest(self.story()), self.names, face_down))

    def action_menu(self) -> None:
        async def run(action: str | None) -> None:
            if action:
                await self.run_action(action)

        tools = self.query(".tools Button").results(KeyButton)
        labels = {tool.command: str(tool.label) for tool in tools if not tool.disabled}
        del labels["help"]
        if self.presenter.known_cards:
            labels = {"known_cards": _("Known cards"), **labels}
        self.app.push_screen(MenuDialog(labels), run)

    def action_known_cards(self) -> None:
        if self.presenter.known_cards and self.is_active:
            known = self.presenter.known_cards(self.view, self.names)
            self.app.push_screen(guest_routes.known_cards(known))

    def _tell_face_down(self, seat: int | None, cards: Sequence[object]) -> str:
        listing = " ".join(map(self.presenter.card_name, cards))
        if seat is None:
            return _("The deck, from the top: {cards}", cards=listing)
        return self.names.say(_PILE, seat, cards=listing)

    @on(TableWidget.Picked)
    def _picked(self, event: TableWidget.Picked) -> None:
        # Both halves of a double click can be queued before the first has made its move.
        moves_before = self.table_widget.moves_made
        if not (event.again and self._last_pick_moved):
            self.pick(event.spot, again=event.again)
        self._last_pick_moved = self.table_widget.moves_made != moves_before

    @on(TableWidget.Lifted)
    def _lifted(self, event: TableWidget.Lifted) -> None:
        if self.playable and (faces := self.controls.lift(event.source)):
            self._handle(None)
            self.table_widget.carry(faces)

    @on(TableWidget.Dragged)
    def _dragged(self, event: TableWidget.Dragged) -> None:
        carried = self.playable and self.controls.carried(event.source)
        if event.source == event.target:
            # A drag that ends where it began, with no cards lifted, was only an unsteady click.
            if not carried or not self.controls.can_drag(event.source):
                self.pick(event.source)
        elif self.playable:
            self._handle(self.controls.drag(event.source, event.target))

    def _handle(self, action: Action | None) -> None:
        """Passes on the action that a pick completed, or moves the cursor if there is none."""
        self.table_widget.point_out(None)
        self.table_widget.skip_animation()
        if action is None:
            self._suggest()
        else:
            self.table_widget.moves_made += 1
            self.act(action)

    def _suggest(self) -> None:
        if self.playable:
            self.table_widget.suggest(self.controls.suggested())

    def _controls(self, *, active: bool) -> Controls:
        hands = self.update.hands
        return self.presenter.controls(self.view, self.names, hands, self.seat, active=active)

    def _paint(self, canvas: Canvas) -> None:
        area, story = canvas.area, self.digest(self._recent)
        upright = is_upright(area.width)
        least_height = UPRIGHT_HEIGHT - 2 if upright else MIN_HEIGHT - 1  # less the top bar
        if area.width < UPRIGHT_WIDTH or area.height < least_height:
            return
        # On a phone that is held sideways, the buttons need the room of the panel.
        wide = area.width >= _PANEL_FROM and not (canvas.appearance.touch and area.height < 30)
        if wide:
            area, panel = area.split_vertical(-min(46, area.width // 4 + 1))
            paint_panel(canvas, panel, story, self.names)
        refusal = self.controls.refusal
        choices = [choice for choice in self.choices() if not choice.on_table]
        prompt = StoryLine(refusal or self.prompt(), bool(refusal))
        kind = TouchFooter if upright or canvas.appearance.touch else Footer
        footer = kind(self.news, prompt, choices, wide, bool(self.presenter.known_cards))
        extra = 0 if wide or upright else min(2, max(0, area.height - 25) // 3)
        table, foot = area.split_horizontal(-footer.height(area.width) - extra)
        self.presenter.paint(canvas, table, self.controls)
        spare = self.paint_footer(canvas, foot, footer)
        if spare.height and not wide:
            paint_strip(canvas, spare, story, self.names)
