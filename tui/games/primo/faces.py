"""How Primo's cards look and are named. Each colour has a mark too."""

from rich.style import Style

from cardhall.engine.games.primo.cards import TAKE, TOP, Card
from cardhall.tui.drawing.cards import Face

_MARKS = {"y": "●", "b": "○"}
_INKS = {"y": Style.parse("#3a2c00 on #f7dc6f"), "b": Style.parse("#ffffff on #2f6fc0")}
_SPECIALS = {
    TOP: Face("TOP", Style.parse("#5b1a72 on #f6eefa"), "▴ head"),
    TAKE: Face("TAKE", Style.parse("#9c1c1c on #fdf0ec"), "◂ ▸"),
}


def face(card: Card) -> Face:
    return _SPECIALS.get(card) or Face(f"{card.number} {_MARKS[card.colour]}", _INKS[card.colour])


def name(card: Card) -> str:
    return f"{card.number}{_MARKS[card.colour]}" if card.number else str(card).capitalize()
