"""The look and pace of the app. Each choice takes effect, and is saved, as it is made."""

from dataclasses import replace
from typing import Any

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Input, Select, Static

from cardhall.engine import BadInput
from cardhall.engine.core.messages import N_
from cardhall.tournaments.config.saving import save
from cardhall.tui.preferences import LONGEST_NAME
from cardhall.tui.screens.base import BaseScreen
from cardhall.tui.text.language import _, tell
from cardhall.tui.text.names import shown_name, stored_name
from cardhall.tui.widgets.forms import Field, bot_labels, select, translated
from cardhall.tui.widgets.frame import TopBar, button, keys_button

_CHOICES: dict[str, tuple[str, dict[Any, str]]] = {
    "theme": (
        N_("Theme"),
        {"dark": N_("dark"), "light": N_("light"), "contrast": N_("high contrast")},
    ),
    "style": (N_("Drawing"), {"pixels": N_("in pixels"), "lines": N_("in lines, with no seams")}),
    "card_size": (
        N_("Card size"),
        {"large": N_("as large as fits"), "medium": N_("medium"), "small": N_("small")},
    ),
    "ascii": (N_("Signs"), {False: N_("lines and dots"), True: N_("ASCII only")}),
    "animations": (
        N_("Animations"),
        {"off": N_("off"), "fast": N_("fast"), "normal": N_("normal"), "slow": N_("slow")},
    ),
    "step_seconds": (
        N_("Opponents' pace"),
        {0.0: N_("at once"), 0.4: N_("fast"), 0.8: N_("normal"), 1.5: N_("slow")},
    ),
    "remarks": (N_("Rivals' remarks"), {True: N_("on"), False: N_("off")}),
    "live_coach": (N_("Live coach"), {False: N_("off"), True: N_("on, so games are assisted")}),
}
_LAST_OF_A_GROUP = ("ascii", "step_seconds")


class SettingsScreen(BaseScreen):
    AUTO_FOCUS = "#theme"

    def content(self) -> ComposeResult:
        preferences, bots = self.context.preferences, bot_labels(self.context.config.bots)
        yield TopBar(_("Settings"), keys_button())
        with Horizontal(classes="form"), Vertical():
            name = Input(
                shown_name(preferences.name),
                _("You"),
                max_length=LONGEST_NAME,
                compact=True,
                id="name",
            )
            yield Field(_("Your name"), name).add_class("last")
            for key, (label, labels) in _CHOICES.items():
                value, shown = getattr(preferences, key), translated(labels)
                shown.setdefault(value, _("{seconds} s", seconds=value))  # a pace from the config
                field = Field(_(label), select(key, shown, value))
                yield field.set_class(key in _LAST_OF_A_GROUP, "last")
            yield Field(_("Usual opponent"), select("opponent", bots, preferences.opponent))
            yield Static(id="problem", classes="problem", markup=False)
        with Horizontal(classes="buttons"):
            yield button(_("Done"), "back", "d", primary=True)

    @on(Input.Changed)
    def _rename(self, event: Input.Changed) -> None:
        self._set("name", stored_name(event.value))

    @on(Select.Changed)
    def _choose(self, event: Select.Changed) -> None:
        self._set(str(event.select.id), event.value)

    def _set(self, key: str, value: Any) -> None:
        if getattr(self.context.preferences, key) == value:
            return
        self.context.configure(replace(self.context.preferences, **{key: value}))
        try:
            save("display", {key: value})
            hiding = self.context.config.hiding("display", key)
            hidden = _(
                "Saved, but {file} sets {key} too, and wins next time.", file=hiding, key=key
            )
            problem = hidden if hiding else ""
        except BadInput as error:
            problem = _("This lasts only until you quit. {why}", why=tell(error))
        self.query_one("#problem", Static).update(problem)
