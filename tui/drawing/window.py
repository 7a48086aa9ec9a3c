"""The sizes of window for which the screens are laid out."""

MIN_WIDTH, MIN_HEIGHT = 80, 24
UPRIGHT_WIDTH, UPRIGHT_HEIGHT = 48, 36
"""The smallest window for the upright layout, which every screen has that a guest can see."""


def is_upright(width: int) -> bool:
    """Tells whether a window, or a canvas that is as wide as one, gets the upright layout."""
    return width < MIN_WIDTH
