"""How Primo's cards look and are named. Each colour has a mark too."""

from collections.abc import Iterable

from rich.style import Style

from cardhall.engine.games.primo.cards import TAKE, TOP, Card
from cardhall.tui.drawing.cards import Face
from cardhall.tui.text.language import _

_MARKS = {"y": "●", "b": "○"}
_INKS = {"y": Style.parse("#3a2c00 on #f7dc6f"), "b": Style.parse("#ffffff on #2f6fc0")}
_TOP_INK, _TAKE_INK = Style.parse("#5b1a72 on #f6eefa"), Style.parse("#9c1c1c on #fdf0ec")


def face(card: Card) -> Face:
    if card == TOP:
        return Face(_("TOP"), _TOP_INK, _("▴ head"))
    if card == TAKE:
        return Face(_("TAKE"), _TAKE_INK, "◂ ▸")
    return Face(f"{card.number} {_MARKS[card.colour]}", _INKS[card.colour])


def name(card: Card) -> str:
    if card.number:
        return f"{card.number}{_MARKS[card.colour]}"
    return _("Top") if card == TOP else _("Take")


def several(cards: Iterable[Card]) -> str:
    return " ".join(map(name, cards))
