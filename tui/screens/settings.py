"""The look and pace of the app. Each choice takes effect, and is saved, as it is made."""

from typing import Any

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Input, Select, Static

from cardhall.engine import BadInput
from cardhall.tournaments.config.saving import save
from cardhall.tui.preferences import LONGEST_NAME
from cardhall.tui.screens.base import BaseScreen
from cardhall.tui.widgets.forms import Field, bot_labels, plain_labels, select
from cardhall.tui.widgets.frame import TopBar, button

_CHOICES: dict[str, tuple[str, dict[Any, str]]] = {
    "theme": ("Theme", {"dark": "dark", "light": "light", "contrast": "high contrast"}),
    "card_size": ("Card size", {"large": "as large as fits", **plain_labels(["medium", "small"])}),
    "ascii": ("Signs", {False: "lines and dots", True: "ASCII only"}),
    "animations": ("Animations", plain_labels(["off", "fast", "normal", "slow"])),
    "step_seconds": ("Opponents' pace", {0.0: "at once", 0.4: "fast", 0.8: "normal", 1.5: "slow"}),
}


class SettingsScreen(BaseScreen):
    AUTO_FOCUS = "#theme"

    def content(self) -> ComposeResult:
        preferences, bots = self.context.preferences, bot_labels(self.context.config.bots)
        yield TopBar("Settings", button("Keys ?", "help", "?"))
        with Horizontal(classes="form"), Vertical():
            name = Input(preferences.name, "You", max_length=LONGEST_NAME, compact=True, id="name")
            yield Field("Your name", name)
            for key, (label, labels) in _CHOICES.items():
                value = getattr(preferences, key)
                yield Field(
                    label, select(key, {**labels, value: labels.get(value, f"{value} s")}, value)
                )
            yield Field("Usual opponent", select("opponent", bots, preferences.opponent))
            yield Static(id="problem", classes="problem", markup=False)
        with Horizontal(classes="buttons"):
            yield button("Done", "back", primary=True)

    @on(Input.Changed)
    def _rename(self, event: Input.Changed) -> None:
        self._set("name", event.value.strip() or "You")

    @on(Select.Changed)
    def _choose(self, event: Select.Changed) -> None:
        self._set(str(event.select.id), event.value)

    def _set(self, key: str, value: object) -> None:
        if getattr(self.context.preferences, key) == value:
            return
        self.context.configure(
            self.context.config, self.context.preferences.model_copy(update={key: value})
        )
        try:
            save("display", {key: value})
            hiding = self.context.config.hiding("display", key)
            problem = f"Saved, but {hiding} sets {key} too, and wins next time." if hiding else ""
        except BadInput as error:
            problem = f"This lasts only until you quit. {error}"
        self.query_one("#problem", Static).update(problem)
