"""The sentence with which a guest is asked for their name, in the page and in the terminal."""

from cardhall.tui.friends.room.member import Member
from cardhall.tui.friends.room.room import Room
from cardhall.tui.text.language import _
from cardhall.tui.text.names import shown_name


def tell_newcomer(room: Room, guest: Member) -> str:
    host = shown_name(room.host.name)
    if guest.asks_to_be:
        return _(
            "{host} is being asked to give you {name}'s seat.",
            host=host,
            name=guest.asks_to_be.name,
        )
    if guest.was_refused:
        return _("{name} has not given you that seat. Type another name.", name=host)
    if room.game_number:
        return _("The game has begun. Type your name to watch it, or to return to your seat.")
    return _("{name} has invited you. Type your name, and sit down.", name=host)
