"""Colours: one theme for Textual's widgets and one palette for the felt, under each name."""

from dataclasses import dataclass

from rich.style import Style
from textual.theme import Theme


@dataclass(frozen=True)
class Palette:
    felt: Style
    faint: Style
    lit: Style
    alert: Style
    bar: Style
    button: Style
    primary: Style


_PRIMARY = Style.parse("bold #1a1a1a on #ffd54f")
_ALERT = Style.parse("bold #ffffff on #b71c1c")

PALETTES = {
    # This green is still green in 256 colours.
    "dark": Palette(
        felt=Style.parse("#f4f1e6 on #1b5e20"),
        faint=Style.parse("#93c497"),
        lit=Style.parse("bold #ffe082"),
        alert=_ALERT,
        bar=Style.parse("#f4f1e6 on #12261a"),
        button=Style.parse("#f4f1e6 on #3a5a45"),
        primary=_PRIMARY,
    ),
    "light": Palette(
        felt=Style.parse("#12261a on #a9d3ab"),
        faint=Style.parse("#2f6135"),
        lit=Style.parse("bold #7a2e00"),
        alert=_ALERT,
        bar=Style.parse("#12261a on #f4f1e6"),
        button=Style.parse("#12261a on #cfdccb"),
        primary=_PRIMARY,
    ),
    "contrast": Palette(
        felt=Style.parse("#ffffff on #000000"),
        faint=Style.parse("#ffffff"),
        lit=Style.parse("bold #ffff00"),
        alert=_ALERT,
        bar=Style.parse("#ffffff on #000000"),
        button=Style.parse("bold #ffffff on #0000af"),
        primary=Style.parse("bold #000000 on #ffff00"),
    ),
}

THEMES = {
    "dark": Theme(
        "cardhall-dark",
        primary="#2e7d32",
        accent="#ffd54f",
        error="#ff8a80",
        foreground="#f4f1e6",
        background="#12261a",
        surface="#24402e",
        panel="#3a5a45",
        dark=True,
    ),
    "light": Theme(
        "cardhall-light",
        primary="#2e7d32",
        accent="#8a4b00",
        error="#b71c1c",
        foreground="#12261a",
        background="#f4f1e6",
        surface="#e2e6d6",
        panel="#cfdccb",
        dark=False,
    ),
    "contrast": Theme(
        "cardhall-contrast",
        primary="#0000d7",
        accent="#ffff00",
        error="#ff8787",
        foreground="#ffffff",
        background="#000000",
        surface="#262626",
        panel="#0000af",
        dark=True,
        variables={"text-muted": "#ffffff", "text-disabled": "#bcbcbc"},
    ),
}
