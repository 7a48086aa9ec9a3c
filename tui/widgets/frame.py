"""The parts that every screen has: buttons with keys, the top bar, and the too-small notice."""

from rich.cells import cell_len
from textual.app import ComposeResult, RenderResult
from textual.containers import Horizontal
from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget
from textual.widgets import Button
from textual.widgets.button import ButtonVariant

from cardhall.tui.drawing.window import MIN_HEIGHT, MIN_WIDTH, UPRIGHT_HEIGHT, UPRIGHT_WIDTH
from cardhall.tui.text.language import _
from cardhall.tui.text.words import DOT, place_of_key, with_key

UPRIGHT_CLASS = "-has-upright-layout"
"""The style class of a screen that also fits an upright window."""


class KeyButton(Button):
    """A button that runs one of its screen's actions, and that a key can press too."""

    key = command = ""

    def watch_label(self) -> None:
        """Makes the button as wide as its new label. Textual would keep the old width."""
        self.refresh(layout=True)


def button(label: str, action: str, key: str = "", *, primary: bool = False) -> Button:
    """Makes a button that runs the screen's `action` when it is clicked or `key` is typed.

    The key is underlined in the label, or is added to a label that lacks it. The id is made from
    the action, so "play(True)" gives `play-True`.
    """
    label = with_key(label, key)
    key_index = place_of_key(label, key)
    text = Content(label).stylize("underline", key_index, key_index + len(key))
    name = "-".join("".join(char if char.isalnum() else " " for char in action).split())
    variant: ButtonVariant = "primary" if primary else "default"
    made = KeyButton(text, variant, id=name, action=f"screen.{action}", compact=True)
    made.key, made.command = key, action
    return made


def keyed_button(label: str, action: str, *, primary: bool = False) -> Button:
    """Makes a button whose key is the letter after `&` in its translated label."""
    before, _sign, after = label.partition("&")
    return button(before + after, action, after[:1].lower(), primary=primary)


def keys_button() -> Button:
    """Makes the button that opens the list of keys."""
    return button(_("Keys ?"), "help", "?")


class Title(Widget):
    """The title in the top bar, which drops whole parts when it does not fit.

    The first part, which is usually the game's name, is dropped first.
    """

    text = reactive("")

    def render(self) -> RenderResult:
        game, *rest = parts = self.text.split(DOT)
        shorter = [parts, *(rest[:count] for count in range(len(rest), 0, -1)), [game]]
        fitting = (title for title in map(DOT.join, shorter) if cell_len(title) <= self.size.width)
        return Content(next(fitting, game))


class TopBar(Horizontal):
    """The line at the top of a screen, with the title and a few buttons."""

    def __init__(self, title: str, *buttons: Button, menu: Button | None = None) -> None:
        """If there is a `menu`, it takes the place of the other buttons in the upright layout."""
        super().__init__(classes="-has-menu" if menu else "")
        self._title, self._buttons, self._menu = Title(), buttons, menu
        self.retitle(title)

    def retitle(self, title: str) -> None:
        self._title.text = title

    def compose(self) -> ComposeResult:
        yield self._title
        for tool in filter(None, (*self._buttons, self._menu)):
            tool.can_focus = False  # each has a key, so Tab can skip it
        yield Horizontal(*self._buttons, classes="tools")
        if self._menu:
            yield self._menu.add_class("menu")


class TooSmall(Widget):
    """A notice that the style sheet shows over everything while the window is too small."""

    def on_mount(self) -> None:
        # This widget keeps its size while the window shrinks further, so it gets no resize event.
        self.screen.screen_layout_refresh_signal.subscribe(self, lambda _: self.refresh())

    def render(self) -> RenderResult:
        width, height = self.app.size
        if self.screen.has_class(UPRIGHT_CLASS):
            return _(
                "This window is\ntoo small: {width} by {height}.\n\nThis screen needs\n"
                "{min_width} by {min_height}, or {upright_width} by {upright_height}.\n"
                "Nothing is lost.",
                width=width,
                height=height,
                min_width=MIN_WIDTH,
                min_height=MIN_HEIGHT,
                upright_width=UPRIGHT_WIDTH,
                upright_height=UPRIGHT_HEIGHT,
            )
        return _(
            "This window is\ntoo small: {width} by {height}.\n\n"
            "Cardhall needs {min_width} by {min_height}.\nNothing is lost.",
            width=width,
            height=height,
            min_width=MIN_WIDTH,
            min_height=MIN_HEIGHT,
        )
