"""The app that one guest of a hosted table sees."""

from contextlib import AbstractContextManager
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from cardhall.tournaments.config.merged import Config
from cardhall.tui.base_app import BaseApp
from cardhall.tui.career.rivals import Rival
from cardhall.tui.friends.room import guest_filter
from cardhall.tui.friends.room.room import Room
from cardhall.tui.friends.server.reception import Visit
from cardhall.tui.preferences import Preferences
from cardhall.tui.screens.context import Context
from cardhall.tui.screens.friends.guest_lobby import GuestLobby
from cardhall.tui.screens.friends.presence import Presence


class GuestApp(BaseApp):
    """One guest's app, which runs in the host's process and opens on the guest's lobby.

    It has no home screen and none of the host's config, and no screen of it leads to either.
    """

    def __init__(self, room: Room, visit: Visit, rivals: dict[str, Rival]) -> None:
        assert visit.guest
        super().__init__(visit.reader, by_touch=visit.by_touch)
        self._terminal = visit.terminal
        self._presence = Presence(room, visit.guest, way_back=visit.way_back)
        self.config, self.rivals = _shipped_config(), rivals
        self.reviews_folder: Path | None = None
        self.use_colour_system(visit.terminal.colours)
        self.configure(visit.guest.preferences)

    def configure(self, preferences: Preferences) -> None:
        self._presence.me.preferences = preferences
        self._terminal.count_screen()
        super().configure(preferences)

    def filtered_errors(self) -> AbstractContextManager[None]:
        return guest_filter.filtered_errors()

    async def on_mount(self) -> None:
        self.screen_change_signal.subscribe(self, lambda _screen: self._terminal.count_screen())
        await self.push_screen(GuestLobby(self._presence))


@cache
def _shipped_config() -> Config:
    """Loads the config that comes with Cardhall, without any file of the host's."""
    return Config(shipped_only=True)


if TYPE_CHECKING:
    _checked_by_mypy: type[Context] = GuestApp
