"""What screens and dialogs have in common: a least size, the context, the language, and keys."""

from pathlib import Path
from typing import TypeVar, cast

from textual import events, messages, on
from textual.geometry import Size
from textual.layout import DockArrangeResult
from textual.screen import Screen
from textual.widget import Widget

from cardhall.tui.screens.context import Context
from cardhall.tui.terminal.widgets import forget_size, is_being_removed
from cardhall.tui.text.language import Language, current_language
from cardhall.tui.widgets.frame import MIN_HEIGHT, MIN_WIDTH, KeyButton

T = TypeVar("T")
STYLES = Path(__file__).with_name("screens.tcss")


class CommonScreen(Screen[T]):
    _language: Language | None = None

    @property
    def context(self) -> Context:
        return cast(Context, self.app)

    async def on_event(self, event: events.Event) -> None:
        """A screen that quick keys close while it opens lacks its widgets, so it must not start."""
        if self.display or not isinstance(event, events.Mount | events.ScreenResume):
            await super().on_event(event)

    def on_layout(self, message: messages.Layout) -> None:
        forget_size(message.widget)

    def set_focus(
        self, widget: Widget | None, scroll_visible: bool = True, from_app_focus: bool = False
    ) -> None:
        """A removed widget can be clicked until the next frame. With the focus it would leave
        every key dead, Ctrl+Q too, since bindings are found through its ancestors."""
        if widget is None or not is_being_removed(widget):
            super().set_focus(widget, scroll_visible, from_app_focus)

    async def retranslate(self) -> None:
        """For the screens that can be open while the language, or its spelling, is changed."""

    @on(events.ScreenResume)
    async def follow_language(self) -> None:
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
        """Lays out for no less than the minimum: Textual divides by zero in a squeezed widget."""
        return super().arrange(Size(max(size.width, MIN_WIDTH), max(size.height, MIN_HEIGHT)))
