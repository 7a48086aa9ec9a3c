"""The base class of the cups' screens, which adds their style sheet."""

from pathlib import Path

from cardhall.tui.screens.base import BaseScreen
from cardhall.tui.screens.common import STYLES


class CupsScreen(BaseScreen):
    CSS_PATH = [*STYLES, Path(__file__).with_name("cups.tcss")]
