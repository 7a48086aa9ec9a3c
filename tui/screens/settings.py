"""The settings screen. Each choice takes effect, and is saved, as soon as it is made."""

from concurrent.futures import Future
from dataclasses import replace
from typing import Any

from textual import on, work
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Input, Select, Static

from cardhall.engine import BadInput
from cardhall.tournaments.config.saving import save
from cardhall.tournaments.storage import background
from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.portraits import draw_portrait
from cardhall.tui.preferences import LONGEST_NAME
from cardhall.tui.screens.base import BaseScreen
from cardhall.tui.text.language import _, tell
from cardhall.tui.text.names import shown_name, stored_name
from cardhall.tui.widgets.canvas_widget import CanvasWidget
from cardhall.tui.widgets.forms import Field, bot_labels, select
from cardhall.tui.widgets.frame import TopBar, button, keys_button
from cardhall.tui.widgets.preference_fields import preference_fields


class SettingsScreen(BaseScreen):
    AUTO_FOCUS = "#language"
    _problem = ""

    def content(self) -> ComposeResult:
        preferences = self.context.preferences
        bots = bot_labels(self.context.config.bots, preferences.opponent)
        yield TopBar(_("Settings"), keys_button())
        with Horizontal(classes="form"), Vertical():
            name = Input(
                shown_name(preferences.name),
                _("You"),
                max_length=LONGEST_NAME,
                compact=True,
                id="name",
            )
            yield Field(_("Your name"), name)
            yield from preference_fields(preferences)
            yield Field(_("Usual opponent"), select("opponent", bots, preferences.opponent))
            yield CanvasWidget(self._paint_portrait)
            yield Static(id="problem", classes="problem", markup=False)
        with Horizontal(classes="buttons"):
            yield button(_("Done"), "back", "d", primary=True)

    async def retranslate(self) -> None:
        await self.recompose()
        self._show_problem()

    def _paint_portrait(self, canvas: Canvas) -> None:
        draw_portrait(canvas, canvas.area, self.context.preferences.portrait, middle=True)

    def _show_problem(self) -> None:
        # The note is missing during a recompose.
        for note in self.query("#problem").results(Static):
            note.update(self._problem)

    @on(Input.Changed)
    def _rename(self, event: Input.Changed) -> None:
        self._set("name", stored_name(event.value))

    @on(Select.Changed)
    async def _choose(self, event: Select.Changed) -> None:
        self._set(str(event.select.id), event.value)
        await self.follow_language()

    def _set(self, key: str, value: Any) -> None:
        if getattr(self.context.preferences, key) == value:
            return
        self.context.configure(replace(self.context.preferences, **{key: value}))
        for portrait in self.query(CanvasWidget):
            portrait.repaint()
        self._report_save(key, background.submit(save, "display", {key: value}))

    @work(group="save")
    async def _report_save(self, key: str, saving: Future[None]) -> None:
        """Waits for a setting to be saved, and says if that failed or a file overrides it."""
        try:
            await background.result_of(saving)
            hiding = self.context.config.overriding_file("display", key)
            hidden = _(
                "Saved, but {file} sets {key} too, and wins next time.", file=hiding, key=key
            )
            self._problem = hidden if hiding else ""
        except BadInput as error:
            self._problem = _("This lasts only until you quit. {why}", why=tell(error))
        self._show_problem()
