"""What a person's screens know about the room, and about who that person is in it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from textual.message import Message

from cardhall.ai.workers.spec import BotSpec
from cardhall.engine.games import GAMES
from cardhall.tui.drawing.portraits import animals_by_arrival, animals_for
from cardhall.tui.friends.room.member import Member
from cardhall.tui.friends.room.room import Room
from cardhall.tui.text.language import _
from cardhall.tui.text.names import shown_name
from cardhall.tui.text.words import dotted
from cardhall.tui.widgets.seat_picker import Tile


class RoomChanged(Message, bubble=False):
    """A message that something in the room has changed. Several in a row count as one."""

    def can_replace(self, message: Message) -> bool:
        return isinstance(message, RoomChanged)


@dataclass(frozen=True)
class Presence:
    """A room, together with the member whose app this is."""

    room: Room
    me: Member
    way_back: str = ""
    """The ssh command that returns to this seat. It is empty for anyone who did not come by ssh."""
    invitation: Callable[[], Sequence[str]] = tuple
    """A function that gives the host the web link and the ssh command. A guest gets nothing."""

    @property
    def is_host(self) -> bool:
        return self.me is self.room.host

    def title(self) -> str:
        """Returns the title for the window or browser tab, which says whose move it is."""
        awaited = self.room.awaited
        whose = _("Waiting for {name}", name=shown_name(awaited.name)) if awaited else ""
        return dotted(_("Your move!") if awaited is self.me else whose, GAMES[self.room.game].title)

    def portraits(self) -> dict[str, str]:
        """Returns the animal of each person in the room, by name."""
        host, *guests = (member.name for member in self.room.members)
        return animals_by_arrival(host, guests)

    def tiles(self, players: Sequence[Member | BotSpec]) -> list[Tile]:
        """Makes a tile for each player, with the animal that they get when these players meet."""
        animals = animals_for(
            tuple(player.name for player in players), tuple(self.portraits().items())
        )
        return [
            Tile(shown_name(player.name), animal, _("away") if _is_away(player) else "")
            for player, animal in zip(players, animals, strict=True)
        ]


def _is_away(player: Member | BotSpec) -> bool:
    return isinstance(player, Member) and not player.present
