"""A table: the felt, the last news, a prompt, buttons and the log."""

from collections.abc import Sequence

from rich.style import Style
from rich.text import Text
from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalScroll
from textual.geometry import Region
from textual.widgets import Button, Static

from cardhall.engine import Action, State
from cardhall.engine.games import GAMES
from cardhall.tui.canvas import Canvas, Spot
from cardhall.tui.controls import Choice, Controls
from cardhall.tui.footer import headlines, paint_footer
from cardhall.tui.games import LOOKS
from cardhall.tui.playback import Playback, Sight, Step
from cardhall.tui.screens.base import Dialog, HallScreen
from cardhall.tui.widgets.felt import Felt
from cardhall.tui.widgets.frame import MIN_HEIGHT, MIN_WIDTH, TopBar, button
from cardhall.tui.words import Cast, Line

_SIDE_LOG_STEPS = 50
_FLIGHT_SECONDS = {"off": 0.0, "fast": 0.15, "normal": 0.3, "slow": 0.6}
_CARD_SIZES = ["small", "medium", "large"]
_STAR = Style.parse("bold #ffffff on #c2185b")


class TableScreen(HallScreen):
    """Subclasses say what the prompt and the buttons are, and what becomes of an action."""

    AUTO_FOCUS = "Felt"
    BINDINGS = [Binding("r", "rules"), Binding("l", "log"), Binding("q", "back")]
    KEYS = {
        "Arrows, Tab": "Move the cursor over cards and buttons",
        "Enter, Space": "Pick what is under it; twice plays a card",
        "A letter": "Press the button that shows it",
        "r, l, q": "Rules, log, leave the table",
    }

    def __init__(self, game: Playback, seat: int, cast: Cast, sight: Sight | None = None) -> None:
        super().__init__()
        self.game, self.cast = game, cast
        self.seat = seat
        """The one at the near side."""
        self.sight: Sight = seat if sight is None else sight
        self.look = LOOKS[game.record.game]
        self.controls = self._controls(active=False)
        self.news = Line("")
        self.star: Spot | None = None
        """The spot that a hint points at."""

    @property
    def state(self) -> State:
        return self.game.state

    @property
    def playable(self) -> bool:
        """Whether picks go to the game's controls, and not to the screen's own buttons."""
        return self.controls.active

    @property
    def felt(self) -> Felt:
        return self.query_one(Felt)

    def content(self) -> ComposeResult:
        yield TopBar(
            f"{GAMES[self.state.game].title} · {self.subject()}",
            *self.tools(),
            button("Rules", "rules", "r"),
            button("Log", "log", "l"),
            button("?", "help", "?"),
            button("Quit", "back", "q"),
        )
        with Horizontal():
            yield Felt(self._paint)
            with VerticalScroll(id="side-log", can_focus=False) as side:
                side.border_title = "Log"
                side.anchor()
                yield Static()

    def subject(self) -> str:
        return f"deal {self.game.record.seed}"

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
        self.felt.repaint()

    def show(self, *, active: bool = False) -> None:
        """Brings the screen up to date with the state."""
        self.controls, self.star = self._controls(active=active), None
        if self.has_class("-wide"):
            self._update_side_log()
        self.felt.repaint()

    def show_step(self, *, animate: bool = True) -> list[Line]:
        """Shows the one action taken since the last `show`, and returns its headlines."""
        felt, step = self.felt, self.game.steps[-1]
        seconds = _FLIGHT_SECONDS[self.hall.settings.animations] * animate
        before = felt.canvas
        flights = self.look.flights(step.events(self.sight), self.controls.view)
        self.show()
        felt.fly(before, flights, seconds)
        return headlines(self.story([step]), felt.size.width)

    def story(self, steps: Sequence[Step]) -> list[Line]:
        told = (self.look.narrate(step.events(self.sight), self.cast) for step in steps)
        return [line for lines in told for line in lines]

    def paint_table(self, canvas: Canvas, area: Region) -> None:
        self.look.paint(canvas, area, self.controls)

    def paint_footer(self, canvas: Canvas, area: Region) -> None:
        refusal = self.controls.refusal
        prompt = Line(refusal or self.prompt(), loud=bool(refusal))
        paint_footer(canvas, area, self.news, prompt, self.choices())

    @on(events.Resize)
    def _update_side_log(self) -> None:
        story = self.story(self.game.steps[-_SIDE_LOG_STEPS:])
        self.query_one("#side-log Static", Static).update(_as_text(story))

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
        from cardhall.tui.screens.rules import RulesScreen  # Markdown is slow to load

        self.app.push_screen(RulesScreen(self.state.game, self.state.rules))

    def action_log(self) -> None:
        self.app.push_screen(LogDialog(self.story(self.game.steps)))

    @on(Felt.Picked)
    def _picked(self, event: Felt.Picked) -> None:
        self.pick(event.spot, again=event.again)

    @on(Felt.Lifted)
    def _lifted(self, event: Felt.Lifted) -> None:
        if self.playable and (faces := self.controls.lift(event.source)):
            self._handle(None)
            self.felt.carry(faces)

    @on(Felt.Dragged)
    def _dragged(self, event: Felt.Dragged) -> None:
        carried = self.playable and self.controls.carried(event.source)
        if event.source == event.target:
            if not carried or not self.controls.can_drag(event.source):  # an unsteady click
                self.pick(event.source)
        elif self.playable:
            self._handle(self.controls.drag(event.source, event.target))

    def _handle(self, action: Action | None) -> None:
        self.star = None
        self.felt.land()
        if action is not None:
            self.act(action)
        self.felt.repaint()

    def _controls(self, *, active: bool) -> Controls:
        view, hands = self.state.view(self.seat), self.game.hands(self.sight)
        return self.look.controls(view, self.cast, hands, active=active)

    def _paint(self, canvas: Canvas) -> None:
        if canvas.area.width < MIN_WIDTH or canvas.area.height < MIN_HEIGHT - 1:
            return
        canvas.card_size = _CARD_SIZES.index(self.hall.settings.card_size)
        table, footer = canvas.area.split_horizontal(-5 if canvas.area.height >= 36 else -3)
        self.paint_table(canvas, table)
        self.paint_footer(canvas, footer)
        if self.star in canvas.anchors:
            canvas.flank(canvas.anchors[self.star], "★", "★", _STAR)


def _as_text(story: Sequence[Line]) -> Text:
    return Text("\n").join(Text(line.text, style="bold" if line.loud else "") for line in story)


class LogDialog(Dialog[None]):
    BINDINGS = [Binding("l", "answer(None)")]
    heading = "Log"

    def __init__(self, story: Sequence[Line]) -> None:
        super().__init__()
        self._story = story

    def content(self) -> ComposeResult:
        with VerticalScroll() as scroll:
            scroll.anchor()
            yield Static(_as_text(self._story) or "Nothing has happened yet.")
        with Horizontal(classes="buttons"):
            yield button("Close", "answer(None)", primary=True)
