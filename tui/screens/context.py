"""What any screen may ask of the app that it runs in, whether that is the host's or a guest's."""

from contextlib import AbstractContextManager
from pathlib import Path
from typing import Protocol

from cardhall.tournaments.config.merged import Config
from cardhall.tui.career.rivals import Rival
from cardhall.tui.drawing.themes import Appearance
from cardhall.tui.preferences import Preferences


class Context(Protocol):
    """The app as its screens know it. In a guest's app, `config` is only the shipped config."""

    config: Config
    preferences: Preferences
    rivals: dict[str, Rival]
    appearance: Appearance
    reviews_folder: Path | None
    """The folder in which reviews are kept. A guest has none."""

    def configure(self, preferences: Preferences) -> None:
        """Applies new preferences, such as a theme or a language, without saving them."""

    def set_window_title(self, title: str) -> None:
        """Sets the title of the window or browser tab. An empty title restores the original."""

    def filtered_errors(self) -> AbstractContextManager[None]:
        """Returns a context manager that removes from errors what this app's user may not see."""
