"""The base class that full screens and dialogs share."""

from pathlib import Path
from typing import TypeVar, cast

from textual import events, messages, on
from textual.geometry import Size
from textual.layout import DockArrangeResult
from textual.screen import Screen
from textual.widget import Widget

from cardhall.tui.drawing.window import MIN_HEIGHT, MIN_WIDTH, UPRIGHT_HEIGHT, UPRIGHT_WIDTH
from cardhall.tui.screens.context import Context
from cardhall.tui.terminal.widgets import forget_size, is_being_removed
from cardhall.tui.text.language import Language, current_language
from cardhall.tui.widgets.frame import UPRIGHT_CLASS, KeyButton

T = TypeVar("T")
STYLES = [Path(__file__).with_name(name) for name in ("screens.tcss", "upright.tcss")]


class CommonScreen(Screen[T]):
    """A screen that has a minimum size, follows the app's language, and presses buttons by key."""

    _language: Language | None = None

    @property
    def context(self) -> Context:
        return cast(Context, self.app)

    async def on_event(self, event: events.Event) -> None:
        """Drops the mount and resume events of a screen that was closed while it was opening.

        Quick keys can do that. Such a screen has no widgets, so its handlers would fail.
        """
        if self.display or not isinstance(event, events.Mount | events.ScreenResume):
            await super().on_event(event)

    def on_layout(self, message: messages.Layout) -> None:
        """Has a widget measured again whenever it asks for a new layout."""
        forget_size(message.widget)

    def set_focus(
        self, widget: Widget | None, scroll_visible: bool = True, from_app_focus: bool = False
    ) -> None:
        """Focuses a widget, unless it is being removed.

        A removed widget can still be clicked until the next frame. If it got the focus, no key
        would work, not even Ctrl+Q, since Textual finds bindings through the focused widget's
        ancestors.
        """
        if widget is None or not is_being_removed(widget):
            super().set_focus(widget, scroll_visible, from_app_focus)

    async def retranslate(self) -> None:
        """Rebuilds the screen's texts after the language, or the ASCII setting, has changed.

        Only the screens that can be open during such a change override this.
        """

    @on(events.ScreenResume)
    async def follow_language(self) -> None:
        """Calls `retranslate` if the language has changed, and keeps the focus where it was."""
        before, self._language = self._language, current_language()
        if before and before != self._language:
            focused = self.focused and self.focused.id
            await self.retranslate()
            if focused:
                self.query(f"#{focused}").focus()

    @on(events.Key)
    async def _press_button(self, event: events.Key) -> None:
        key = (event.character or "").lower()
        if not (key and self.is_active):
            return
        for button in self.query(KeyButton):
            if button.key == key and button.display and not button.disabled:
                event.stop()
                await self.run_action(button.command)
                return

    def arrange(self, size: Size, _optimal: bool = False) -> DockArrangeResult:
        """Lays the screen out for at least the minimum size.

        Textual divides by zero in a widget that is squeezed too far.
        """
        is_tall = size.height >= UPRIGHT_HEIGHT and self.has_class(UPRIGHT_CLASS)
        width = max(size.width, UPRIGHT_WIDTH if is_tall else MIN_WIDTH)
        return super().arrange(Size(width, max(size.height, MIN_HEIGHT)))
