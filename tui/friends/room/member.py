"""A person at a hosted table, the rules for their name, and the phrases that they can say."""

import math
import unicodedata
from contextlib import suppress
from dataclasses import dataclass, field

from cardhall.engine import BadInput
from cardhall.engine.core.messages import N_
from cardhall.tui.live.updates import Update
from cardhall.tui.preferences import Preferences
from cardhall.tui.text.names import HOST_NAME, NO_NAME

LONGEST_NAME = 16
PHRASES = (
    N_("Hello, everyone!"),
    N_("Well played!"),
    N_("Ouch!"),
    N_("Sorry!"),
    N_("One moment, please."),
    N_("Good game!"),
    N_("Another one?"),
)
"""The only things that people can say to each other. The last one asks for another game."""


@dataclass(eq=False)
class Member:
    """The host or a guest of a hosted table."""

    token: str
    """The secret by which a guest is recognised.

    It is empty for the host, and for a guest who was removed during a game.
    """
    name: str = ""
    """The person's name. It is empty until a guest has typed one."""
    present: bool = False
    preferences: Preferences = field(default_factory=Preferences)
    """A guest's own preferences, which are kept here so that they survive a reconnect."""
    seen: int | None = None
    """The step of the current game that the person's screen showed when it closed."""
    last_spoke: float = -math.inf
    has_seen_result: bool = False
    """Whether the person's screen has shown the result of the current game."""
    missed_result: Update | None = None
    """The last update of a game that was over and gone before the person saw its result."""
    asks_to_be: "Member | None" = None
    """The absent guest whose name a newcomer has typed, while the host has not yet answered."""
    was_refused: bool = False
    """Whether the host has answered that request with no."""
    may_be_asked_for: bool = True
    """False once the host has refused this guest's seat to someone, until the guest returns."""


def read_name(typed: str) -> str:
    """Returns a typed name with its spaces tidied.

    Raises BadInput if it is empty, too long or not printable.
    """
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if not any(unicodedata.category(char)[0] in "LNPS" for char in name):
        raise BadInput("Type a name first.")
    if len(name) > LONGEST_NAME or not name.isprintable():
        raise BadInput("A name has at most {most} letters, digits and signs.", most=LONGEST_NAME)
    return name


def host_name(preferences: Preferences) -> str:
    """Returns the name from the host's preferences, or "Host" if that cannot be used.

    The default name "You" would confuse the guests.
    """
    with suppress(BadInput):
        if preferences.name != NO_NAME:
            return read_name(preferences.name[:LONGEST_NAME])
    return HOST_NAME
