"""The look and the names of Primo's cards."""

from collections.abc import Iterable

from cardhall.engine.games.primo.cards import TAKE, TOP, Card
from cardhall.tui.drawing.cards import Face
from cardhall.tui.drawing.colours import WHITE
from cardhall.tui.text.language import _
from cardhall.tui.text.words import all_of

BACK = Face("", "#252d7c", WHITE, picture="primo/back")
_SIGNS = {"y": "●", "b": "○"}
"""The symbols for yellow and blue, which tell the two apart where no colour can be seen."""
_COLOURS = {"y": ("#f9e27d", "#2b2408"), "b": ("#2f6fd0", WHITE)}
"""The background and the text colour of the yellow and the blue cards."""


def face(card: Card) -> Face:
    if card == TOP:
        return Face(_("Top"), "#7748c4", WHITE, picture="primo/top")
    if card == TAKE:
        return Face(_("Take"), "#b45d16", WHITE, picture="primo/take")
    return Face(str(card.number), *_COLOURS[card.colour], sign=_SIGNS[card.colour])


def name(card: Card) -> str:
    """Returns a card's name for use in a sentence, such as "7●" or "Top"."""
    return face(card).label + face(card).sign


def several(cards: Iterable[Card]) -> str:
    """Lists the names of cards for use in a sentence, such as "7●, 8○ and 9○"."""
    return all_of(map(name, cards))
