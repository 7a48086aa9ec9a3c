"""The colour themes, and the other settings that decide how things are drawn."""

from dataclasses import dataclass

from textual.theme import Theme

from cardhall.tui.drawing.colours import Ink, bold


@dataclass(frozen=True)
class Palette:
    """The colours of one theme, named after what they are used for."""

    name: str
    text: str
    muted: str
    """The colour of less important text."""
    accent: str
    """The colour that draws the player's attention, above all to what they can do now."""
    alert: str
    """The colour of errors, and of attacks on the player."""
    panel: str
    """The background of everything but the card table, such as the top bar and the log."""
    raised: str
    """The background of a button."""
    felt: str
    """The background of the card table."""
    well: str
    """The background of an area that is set off from the felt, such as a row or a chart."""

    @property
    def faint(self) -> Ink:
        """The style of less important text."""
        return Ink(self.muted)

    @property
    def lit(self) -> Ink:
        """The style of highlighted text."""
        return bold(self.accent)

    @property
    def is_dark(self) -> bool:
        return self.name != "light"


GOLD, DARK = "#ffd24a", "#1d1b26"
PRIMARY = bold(DARK, GOLD)
"""The style of the main button and of other highlights, which is the same in every theme."""
ATTACK = bold("#ffffff", "#c62f2f")
"""The style of a refused action, and of a banner about an attack on the player."""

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
    """The settings for drawing, which follow from the player's preferences and terminal."""

    palette: Palette = PALETTES["dark"]
    lines: bool = False
    """Whether to draw in the line style, with letters and box-drawing characters but no pixels."""
    card_size: int = 2
    """The largest size of card that the player wants: 0 for small, 1 for medium or 2 for large."""
    true_colour: bool = True
    """Whether the terminal has 24-bit colour. Without it gradients should be avoided, because
    rounding to 256 colours turns parts of them grey and olive."""
    touch: bool = False
    """Whether the player points with a finger, and so needs large buttons."""


def _theme(palette: Palette, primary: str, surface: str) -> Theme:
    """Builds the Textual theme that gives ordinary widgets the colours of a palette."""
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
