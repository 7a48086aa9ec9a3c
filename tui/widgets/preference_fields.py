"""The form fields for the preferences about the app's look and pace."""

from collections.abc import Iterable, Iterator
from typing import Any

from cardhall.engine.core.messages import N_
from cardhall.tui.preferences import Preferences
from cardhall.tui.text.catalogues import LANGUAGES, catalogue
from cardhall.tui.text.language import AUTO, _
from cardhall.tui.widgets.forms import Field, select, translated

_CHOICES: dict[str, tuple[str, dict[Any, str]]] = {
    "portrait": (
        N_("Your portrait"),
        {
            "cat": N_("grey cat"),
            "ginger-cat": N_("ginger cat"),
            "penguin": N_("penguin"),
            "polar-bear": N_("polar bear"),
            "green-owl": N_("green owl"),
            "hare": N_("hare"),
            "pink-frog": N_("pink frog"),
        },
    ),
    "language": (N_("Language"), {AUTO: N_("automatic")}),
    "theme": (
        N_("Theme"),
        {"dark": N_("dark"), "light": N_("light"), "contrast": N_("high contrast")},
    ),
    "style": (
        N_("Drawing"),
        {
            "pixels": N_("in pixels"),
            "lines": N_("in lines, with no seams"),
            "auto": N_("to suit the terminal"),
        },
    ),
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
    "live_coach": (N_("Live coach"), {False: N_("off"), True: N_("on, in casual games")}),
}
"""For each preference, the label of its field and the label of each value."""
_LAST_OF_A_GROUP = ("portrait", "ascii", "step_seconds")


def preference_fields(preferences: Preferences, keys: Iterable[str] = _CHOICES) -> Iterator[Field]:
    """Yields a drop-down list for each of these preferences, with its key as the list's id."""
    for key in keys:
        (label, labels), value = _CHOICES[key], getattr(preferences, key)
        shown = translated(labels) | (_languages() if key == "language" else {})
        shown.setdefault(value, _("{seconds} s", seconds=value))  # the config may set any pace
        yield Field(_(label), select(key, shown, value)).set_class(key in _LAST_OF_A_GROUP, "last")


def _languages() -> dict[str, str]:
    """Returns each language's name in that language, so that anyone can find their own."""
    return {code: catalogue(code).pgettext("this language", "English") for code in LANGUAGES}
