"""The base class of the host's lobby and a guest's lobby."""

from itertools import takewhile
from pathlib import Path

from textual import on
from textual.message import Message

from cardhall.tui.friends.room.room import Said
from cardhall.tui.screens.base import BaseScreen
from cardhall.tui.screens.common import STYLES
from cardhall.tui.screens.friends.dialogs import LookDialog, PeopleDialog, SayDialog
from cardhall.tui.screens.friends.presence import Presence, RoomChanged
from cardhall.tui.screens.friends.results import HostedResult, MissedResult
from cardhall.tui.screens.friends.table import HostedScreen
from cardhall.tui.text.language import _
from cardhall.tui.text.names import shown_name

_CALL_SECONDS = 10


class _Heard(Message, bubble=False):
    """A message that someone in the room has said a phrase."""

    def __init__(self, said: Said) -> None:
        super().__init__()
        self.said = said


class Lobby(BaseScreen):
    """A screen that follows a room, and opens the table when a game begins.

    It stays open beneath the table, and passes the room's changes on to the screens above it.
    """

    CSS_PATH = [*STYLES, Path(__file__).with_name("friends.tcss")]

    def __init__(self, presence: Presence) -> None:
        super().__init__()
        self.presence, self.room = presence, presence.room
        self._was_awaited = self._has_left = False
        self._game_number = self.room.game_number

    def show_room(self) -> None:
        """Shows the room's current state. It is called only while the lobby is in front."""
        raise NotImplementedError

    def leave(self) -> None:
        """Takes this person out of the room. It is called only while the lobby is in front."""
        raise NotImplementedError

    def on_mount(self) -> None:
        self.room.listeners.append(self._listen)

    def on_unmount(self) -> None:
        if self._listen in self.room.listeners:
            self.room.listeners.remove(self._listen)

    def on_screen_resume(self) -> None:
        self.post_message(RoomChanged())

    async def retranslate(self) -> None:
        await self.recompose()

    def action_say(self) -> None:
        self.app.push_screen(SayDialog(self.presence))

    def action_people(self) -> None:
        self.app.push_screen(PeopleDialog(self.presence))

    def action_look(self) -> None:
        self.app.push_screen(LookDialog())

    def _listen(self, said: Said | None) -> None:
        """Posts the room's news as a message, since the room calls this from anyone's app."""
        self.post_message(_Heard(said) if said else RoomChanged())

    @on(_Heard)
    def _heard(self, event: _Heard) -> None:
        member, phrase = event.said
        self.notify(
            _('{name}: "{remark}"', name=shown_name(member.name), remark=_(phrase)),
            markup=False,
            timeout=4,
        )

    @on(RoomChanged)
    def _room_changed(self) -> None:
        if self._has_left:
            return
        self.context.set_window_title(self.presence.title())
        is_awaited = self.room.awaited is self.presence.me
        if is_awaited and not self._was_awaited:
            self.app.bell()
        self._call_to_the_table(is_awaited and not self._was_awaited)
        self._was_awaited, self._game_number = is_awaited, self.room.game_number
        if not self.is_active:
            for screen in takewhile(lambda other: other is not self, self.app.screen_stack[::-1]):
                screen.post_message(RoomChanged())
        elif missed := self.presence.me.missed_result:
            self.presence.me.missed_result = None
            self.app.push_screen(MissedResult(missed, self.presence))
        elif self.room.game_number and self.presence.me.name:
            self.app.push_screen(HostedScreen(self.presence, self._leave_the_table))
        else:
            self.show_room()

    def _call_to_the_table(self, has_become_awaited: bool) -> None:
        """Tells someone who is reading that the game has begun, or that it is their move."""
        if self.is_active or isinstance(self.app.screen, HostedScreen | HostedResult):
            return
        if self.room.game_number and not self._game_number:
            self.notify(_("The game has begun. Go back to join it."), timeout=_CALL_SECONDS)
        elif has_become_awaited:
            self.notify(_("It is your move. Go back to the table."), timeout=_CALL_SECONDS)

    def _leave_the_table(self) -> None:
        self._has_left = True
        self.app.pop_screen()
        self.leave()
