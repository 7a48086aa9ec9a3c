"""The full-screen app of the person who owns this computer."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from textual.app import App
from textual.screen import Screen

from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.storage import background
from cardhall.tournaments.storage.paths import reviews_dir
from cardhall.tui.base_app import BaseApp
from cardhall.tui.career.rivals import read_rivals
from cardhall.tui.drawing.portraits import dress_owner, dress_rivals
from cardhall.tui.preferences import Preferences, load_config
from cardhall.tui.screens.hall.home import HomeScreen
from cardhall.tui.terminal import apple
from cardhall.tui.text.language import Reader, tell
from cardhall.tui.text.names import printable
from cardhall.tui.text.own_language import own_language

if TYPE_CHECKING:
    from cardhall.tui.friends.room.room import Room
    from cardhall.tui.friends.server.reception import Visit
    from cardhall.tui.screens.host_context import HostContext

_PLUG_IN_SECONDS = 1.0
"""How long a screen may wait for a plug-in that is still being imported."""


class Cardhall(BaseApp):
    """The main app, which opens on the home screen. Its screens know it as a `HostContext`."""

    def __init__(
        self,
        config: Config,
        preferences: Preferences,
        first: Callable[[], Screen[None]] | None = None,
    ) -> None:
        """Sets up the app.

        `first`, if given, makes a screen that opens on top of the home screen.
        """
        self._first = first
        self.reviews_folder: Path | None = reviews_dir()
        super().__init__(Reader(own_language()), has_gaps=apple.is_apples_terminal())
        self._use(config)
        self.configure(preferences)

    def reload_config(self) -> None:
        """Reads the config again, and with it the preferences, which name bots of the config."""
        background.wait()  # a setting may still be on its way to the disk
        config, preferences = load_config(self.config.extra, trusts_all=self.config.trusts_all)
        self._use(config)
        self.configure(preferences)
        self._load_bots_and_warn()

    def configure(self, preferences: Preferences) -> None:
        super().configure(preferences)
        dress_owner(preferences.name, preferences.portrait)

    def copy_to_clipboard(self, text: str) -> None:
        super().copy_to_clipboard(text)
        if apple.is_apples_terminal():
            apple.copy(text)

    def filtered_errors(self) -> AbstractContextManager[None]:
        """Filters nothing, since this app's user owns the computer."""
        return nullcontext()

    def guest_app(self, room: "Room", visit: "Visit") -> App[None]:
        from cardhall.tui.friends.guest_app import GuestApp  # noqa: PLC0415

        return GuestApp(room, visit, self.rivals)

    def get_default_screen(self) -> HomeScreen:
        return HomeScreen(is_covered=self._first is not None)

    async def on_mount(self) -> None:
        if self._first:
            await self.push_screen(self._first())

    def on_ready(self) -> None:
        self._load_bots_and_warn()
        self.run_worker(self._migrate_old_games, thread=True)

    def _migrate_old_games(self) -> None:
        # Imported here and in a thread, so that the first screen does not wait for it.
        from cardhall.tui.career.stored_games import migrate_if_needed  # noqa: PLC0415

        migrate_if_needed(self.config)

    def _use(self, config: Config) -> None:
        self.config, self.rivals = config, read_rivals(config)
        dress_rivals({name: rival.portrait for name, rival in self.rivals.items()})

    def _load_bots_and_warn(self) -> None:
        """Starts importing plug-in bots, and warns of problems in the config and its rivals."""
        self.config.bots.strategies.patience = _PLUG_IN_SECONDS
        self.config.bots.begin_loading()
        left_out = (problem.line for problem in self.config.problems if problem.keys[0] == "rivals")
        for warning in chain(self.config.warnings, left_out):
            self.notify(printable(tell(warning)), severity="warning", markup=False, timeout=15)


if TYPE_CHECKING:
    _checked_by_mypy: type[HostContext] = Cardhall
