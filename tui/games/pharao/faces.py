"""The looks and the names of the cards of Oh, Pharao!"""

from collections.abc import Iterable
from dataclasses import replace
from itertools import accumulate

from cardhall.engine.core.messages import N_
from cardhall.engine.games.pharao.cards import END_CARD, JOKER, NUMBERS, PHARAOH, TAX, THIEF, Card
from cardhall.engine.games.pharao.pyramid import Pyramid
from cardhall.tui.drawing.cards import Face
from cardhall.tui.drawing.colours import WHITE
from cardhall.tui.text.language import _, pgettext
from cardhall.tui.text.words import all_of

BACK = Face("", "#232d7f", WHITE, picture="pharao/back")
KEYS = {
    **{card: str(card) for card in NUMBERS.values()},
    JOKER: "j",
    THIEF: "i",
    TAX: "x",
    PHARAOH: "p",
}
"""The key that picks each kind of card."""
_PAPERS = "#fbf5e0 #f7e29b #f6c17c #f2a284 #b4e2c4 #a9d0f5 #cdbcf2 #c8e58f #f6b3cf"
_FACES = {
    **{
        card: Face(str(card), paper, "#2b1f12")
        for card, paper in zip(NUMBERS.values(), _PAPERS.split(), strict=True)
    },
    JOKER: Face(N_("Joker"), "#7c3aa3", WHITE, picture="pharao/joker"),
    THIEF: Face(N_("Thief"), "#5c6478", WHITE, picture="pharao/thief"),
    TAX: Face(N_("Tax"), "#1f7468", WHITE, picture="pharao/tax"),
    PHARAOH: Face(N_("Pharaoh"), "#1c2b78", "#ffe9a6", picture="pharao/pharaoh"),
    END_CARD: Face(N_("End"), "#3a2a1c", WHITE, picture="pharao/end"),
}
_INITIALS = {THIEF: N_("Th"), TAX: N_("Tx"), PHARAOH: N_("Ph")}
_NAMES = {
    JOKER: N_("joker"),
    THIEF: N_("Thief"),
    TAX: N_("Tax"),
    PHARAOH: N_("Pharaoh"),
    END_CARD: N_("end card"),
}


def face(card: Card) -> Face:
    return _FACES[card] if card.number else replace(_FACES[card], label=_(_FACES[card].label))


def chip(card: Card) -> Face:
    """Returns a card's face with a short label, for a brick or for a row of small cards."""
    return replace(_FACES[card], label=_(_INITIALS[card]) if card in _INITIALS else str(card))


def name(card: Card) -> str:
    return _(_NAMES[card]) if card in _NAMES else str(card)


def one(card: Card) -> str:
    """Names a card as the object of a sentence, such as "a Thief".

    Some languages need a case for that.
    """
    if card.number:
        return pgettext("object", "{number:a}", number=card.number)
    return {
        JOKER: pgettext("object", "a joker"),
        THIEF: pgettext("object", "a Thief"),
        TAX: pgettext("object", "a Tax"),
        PHARAOH: pgettext("object", "a Pharaoh"),
        END_CARD: pgettext("object", "the end card"),
    }[card]


def several(cards: Iterable[Card]) -> str:
    """Names cards as the object of a sentence. From three cards on, the articles are left out."""
    ordered = sorted(cards)
    return all_of(map(one, ordered)) if len(ordered) < 3 else all_of(map(name, ordered))


def spelt(pyramid: Pyramid) -> str:
    """Lists a pyramid's cards from the base up, such as "[4 4 J / 5 5 / 6]"."""
    levels = str(pyramid).split("/")
    return f"[{' / '.join(map(' '.join, levels))}]"


def counting(pyramid: Pyramid) -> list[str]:
    """Returns the steps of adding up a pyramid's worth, for an animation.

    They run from "(5" and "(5+6" to "(5+6+7) × 3 = 54".
    """
    sums = list(accumulate(map(str, pyramid.values), lambda so_far, value: f"{so_far}+{value}"))
    product = f"({sums[-1]}) × {pyramid.levels}"
    return [*(f"({partial_sum}" for partial_sum in sums), product, f"{product} = {pyramid.points}"]
