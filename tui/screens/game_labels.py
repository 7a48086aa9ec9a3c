"""The labels that say what kind a game is, such as a cup's, and whether it is rated."""

from cardhall.engine.core.messages import N_
from cardhall.tui.seating.kind import Kind
from cardhall.tui.text.language import _

_KINDS: dict[str, str] = {
    Kind.LADDER: N_("ladder"),
    Kind.DAILY: N_("daily deal"),
    Kind.CUP: N_("cup"),
    Kind.HOSTED: N_("with guests"),
}


def kind_name(kind: str) -> str:
    """Returns the translated name of a kind of game, or "" for a custom game."""
    return _(_KINDS[kind]) if kind in _KINDS else ""


def rated_or_casual(rated: bool) -> str:
    return _("rated") if rated else _("casual")
