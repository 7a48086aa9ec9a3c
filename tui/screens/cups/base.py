"""What the cups' screens share."""

from pathlib import Path

from cardhall.tui.screens.base import BaseScreen
from cardhall.tui.screens.common import STYLES


class CupsScreen(BaseScreen):
    CSS_PATH = [STYLES, Path(__file__).with_name("cups.tcss")]  # type: ignore[assignment]
