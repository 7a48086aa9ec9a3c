"""The palettes, and the `Appearance` that says how this terminal is drawn in."""

from dataclasses import dataclass

from textual.theme import Theme

from cardhall.tui.drawing.colours import Ink, bold


@dataclass(frozen=True)
class Palette:
    name: str
    text: str
    muted: str
    accent: str
    """It means "you, now"."""
    alert: str
    """It means an attack on you, or an error."""
    panel: str
    """Behind the bars, the log and the other screens."""
    raised: str
    """Behind a button."""
    felt: str
    well: str
    """A hollow in the felt."""

    @property
    def faint(self) -> Ink:
        return Ink(self.muted)

    @property
    def lit(self) -> Ink:
        return bold(self.accent)

    @property
    def is_dark(self) -> bool:
        return self.name != "light"


GOLD, DARK = "#ffd24a", "#1d1b26"
PRIMARY = bold(DARK, GOLD)
ATTACK = bold("#ffffff", "#c62f2f")

PALETTES = {
    "dark": Palette(
        "dark",
        text="#f4f1e6",
        muted="#9bb0b3",
        accent=GOLD,
        alert="#ff8a7a",
        panel="#11181f",
        raised="#2f3d49",
        felt="#14454a",
        well="#0c2c2f",
    ),
    "light": Palette(
        "light",
        text="#1d2430",
        muted="#4b5d63",
        accent="#7d4400",
        alert="#b71c1c",
        panel="#f6f1e4",
        raised="#d9d4c3",
        felt="#a9d3c6",
        well="#93c2b5",
    ),
    "contrast": Palette(
        "contrast",
        text="#ffffff",
        muted="#e4e4e4",
        accent="#ffff00",
        alert="#ff8787",
        panel="#000000",
        raised="#0000af",
        felt="#000000",
        well="#1c1c1c",
    ),
}


@dataclass(frozen=True)
class Appearance:
    palette: Palette = PALETTES["dark"]
    lines: bool = False
    """Whether to draw with lines and letters, and no pixels."""
    card_size: int = 2
    """The largest that the player wants: 0, 1 or 2."""
    true_colour: bool = True
    """With 256 colours, a gradient would pass through grey and olive."""


def _theme(palette: Palette, primary: str, surface: str) -> Theme:
    return Theme(
        f"cardhall-{palette.name}",
        primary=primary,
        accent=palette.accent,
        error=palette.alert,
        foreground=palette.text,
        background=palette.panel,
        surface=surface,
        panel=palette.raised,
        dark=palette.is_dark,
        variables={"text-muted": palette.muted},
    )


THEMES = {
    "dark": _theme(PALETTES["dark"], "#1f6f76", "#1e2933"),
    "light": _theme(PALETTES["light"], "#1f6f76", "#e8e2d1"),
    "contrast": _theme(PALETTES["contrast"], "#0000d7", "#262626"),
}
