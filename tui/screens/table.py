"""A table as one seat sees it: the felt, the last news, a prompt, buttons and the log."""

from collections.abc import Sequence

from rich.style import Style
from rich.text import Text
from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalScroll
from textual.geometry import Region
from textual.widgets import Static

from cardhall.engine import Record
from cardhall.engine.games import GAMES
from cardhall.tui.canvas import BOLD, Canvas, Spot, clip, spread
from cardhall.tui.controls import Choice, Controls
from cardhall.tui.games import LOOKS
from cardhall.tui.screens.base import Dialog, HallScreen
from cardhall.tui.screens.rules import RulesScreen
from cardhall.tui.widgets.felt import Felt
from cardhall.tui.widgets.frame import MIN_HEIGHT, MIN_WIDTH, TopBar, button
from cardhall.tui.words import Cast, Line

_SIDE_LOG_LINES = 80


class TableScreen(HallScreen):
    """Subclasses say what the prompt and the buttons are, and what picking a spot does."""

    AUTO_FOCUS = "Felt"
    BINDINGS = [Binding("r", "rules"), Binding("l", "log"), Binding("q", "back")]
    KEYS = {
        "Arrows, Tab": "Move the cursor over cards and buttons",
        "Enter, Space": "Pick what is under it",
        "A letter": "Press the button that shows it",
        "r, l, q": "Rules, log, leave the table",
    }

    def __init__(self, record: Record, seat: int, cast: Cast) -> None:
        super().__init__()
        self.record, self.seat, self.cast = record, seat, cast
        self.look = LOOKS[record.game]
        self.state = record.opening()
        self.controls: Controls = self.look.controls(self.state.view(seat), cast, active=False)
        self.story: list[Line] = []
        self.news = Line("")

    def content(self) -> ComposeResult:
        yield TopBar(
            f"{GAMES[self.record.game].title} · deal {self.record.seed}",
            button("Rules", "rules", "r"),
            button("Log", "log", "l"),
            button("Keys ?", "help", "?"),
            button("Quit table", "back", "q"),
        )
        with Horizontal():
            yield Felt(self._paint)
            with VerticalScroll(id="side-log", can_focus=False) as side:
                side.border_title = "Log"
                side.anchor()
                yield Static()

    def prompt(self) -> str:
        raise NotImplementedError

    def choices(self) -> list[Choice]:
        raise NotImplementedError

    def pick(self, spot: Spot) -> None:
        """Presses the button at `spot`, if it is one."""
        for choice in self.choices():
            if choice.spot == spot:
                choice.press()
        self.repaint()

    def play(self, notation: str) -> list[Line]:
        """Takes an action, and returns its story as the watching seat saw it."""
        seen = len(self.state.view(self.seat).events)
        self.state.apply(self.state.parse(notation))
        lines = self.look.narrate(self.state.view(self.seat).events[seen:], self.cast)
        self.story += lines
        return lines

    def show(self, *, active: bool) -> None:
        """Brings the screen up to date with the state."""
        self.controls = self.look.controls(self.state.view(self.seat), self.cast, active=active)
        self.query_one("#side-log Static", Static).update(_as_text(self.story[-_SIDE_LOG_LINES:]))
        self.repaint()

    def repaint(self) -> None:
        self.query_one(Felt).repaint()

    def headlines(self, lines: Sequence[Line]) -> list[Line]:
        """Joins sentences, as far as they fit into the one line for news."""
        width = self.query_one(Felt).size.width - 2
        joined: list[Line] = []
        for line in lines:
            if joined and len(joined[-1].text) + len(line.text) < width:
                last = joined.pop()
                line = Line(f"{last.text} {line.text}", last.loud or line.loud)
            joined.append(line)
        return joined

    @on(Felt.Picked)
    def _picked(self, event: Felt.Picked) -> None:
        self.pick(event.spot)

    def on_key(self, event: events.Key) -> None:
        key = (event.character or "").lower()
        spot = next((each.spot for each in self.choices() if each.key == key), None)
        if spot := spot or self.controls.shortcut(key):
            event.stop()
            self.pick(spot)

    def action_rules(self) -> None:
        self.app.push_screen(RulesScreen(self.record.game, self.state.rules))

    def action_log(self) -> None:
        self.app.push_screen(LogDialog(self.story))

    def _paint(self, canvas: Canvas) -> None:
        if canvas.area.width < MIN_WIDTH or canvas.area.height < MIN_HEIGHT - 1:
            return
        palette, roomy = canvas.palette, canvas.area.height >= 36
        table, footer = canvas.area.split_horizontal(-5 if roomy else -3)
        self.look.paint(canvas, table, self.controls)

        canvas.fill(footer, palette.bar)
        text = footer.shrink((0, 1, 0, 1))
        news = clip(self.news.text, text.width)
        canvas.centre(text, footer.y, news, palette.alert if self.news.loud else palette.faint)
        refusal = self.controls.refusal
        canvas.centre(
            text, footer.y + 1, refusal or self.prompt(), palette.alert if refusal else BOLD
        )
        _paint_choices(canvas, text, footer.y + 2 + roomy, self.choices())


def _paint_choices(canvas: Canvas, area: Region, y: int, choices: list[Choice]) -> None:
    labels = [
        f" {each.label} " if each.key in each.label.lower() else f" {each.label} ({each.key}) "
        for each in choices
    ]
    lefts = spread(area, list(map(len, labels)), 2)
    for choice, label, x in zip(choices, labels, lefts, strict=True):
        style = canvas.palette.primary if choice.primary else canvas.palette.button
        canvas.mark(choice.spot, canvas.text(x, y, label, style))
        # A capital is the likelier meaning: the A of "Take from A".
        at = (
            label.find(choice.key.upper())
            if choice.key.upper() in label
            else label.find(choice.key)
        )
        canvas.restyle(Region(x + at, y, 1, 1), Style(underline=True))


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
