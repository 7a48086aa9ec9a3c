"""What a screen may ask only of the app whose user owns this computer, and not of a guest's."""

from typing import TYPE_CHECKING, Protocol, cast

from textual.app import App
from textual.dom import DOMNode

from cardhall.tui.screens.context import Context

if TYPE_CHECKING:
    from cardhall.tui.friends.room.room import Room
    from cardhall.tui.friends.server.reception import Visit


class HostContext(Context, Protocol):
    """The main app as its screens know it."""

    def guest_app(self, room: "Room", visit: "Visit") -> App[None]:
        """Makes the app that one guest of a hosted table gets."""

    def reload_config(self) -> None:
        """Reads the config again. Raises BadInput, and changes nothing, if it cannot be used."""


def host_context(screen: DOMNode) -> HostContext:
    """Returns the app of a screen that no guest can open."""
    return cast(HostContext, screen.app)
