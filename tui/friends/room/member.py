"""A person in a room, and the few things that one can say there."""

import math
import unicodedata
from contextlib import suppress
from dataclasses import dataclass, field

from cardhall.engine import BadInput
from cardhall.engine.core.messages import N_
from cardhall.tui.preferences import Preferences
from cardhall.tui.text.language import _
from cardhall.tui.text.names import NO_NAME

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


@dataclass(eq=False)
class Member:
    token: str
    """Empty for the host, and for someone who was removed during a game."""
    name: str = ""
    """Empty until a guest has typed one."""
    present: bool = False
    preferences: Preferences = field(default_factory=Preferences)
    """A guest's own. They outlast a reload."""
    seen: int | None = None
    """The step of this game that their screen showed when it closed."""
    last_spoke: float = -math.inf


def read_name(typed: str) -> str:
    """Raises BadInput unless it is short, and plain text."""
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if not any(unicodedata.category(char)[0] in "LNPS" for char in name):
        raise BadInput("Type a name first.")
    if len(name) > LONGEST_NAME or not name.isprintable():
        raise BadInput("A name has at most {most} letters, digits and signs.", most=LONGEST_NAME)
    return name


def host_name(preferences: Preferences) -> str:
    """Among others, nobody can be called "You"."""
    with suppress(BadInput):
        if preferences.name != NO_NAME:
            return read_name(preferences.name[:LONGEST_NAME])
    return _("Host")
