"""How the cards of Oh, Pharao! look and are named."""

from collections.abc import Iterable

from rich.style import Style

from cardhall.engine.games.pharao.cards import END_CARD, JOKER, NUMBERS, PHARAOH, TAX, THIEF, Card
from cardhall.tui.drawing.cards import Face
from cardhall.tui.text.words import listed

_PAPERS = "fbf5e0 f5e3a8 f3c98b f0a98a d9c2ec b5cdf2 a8e0e0 c5e3a5 f4b6cb"
_FACES = {
    **{
        card: Face(str(card), Style.parse(f"#2b1d0e on #{paper}"))
        for card, paper in zip(NUMBERS.values(), _PAPERS.split(), strict=True)
    },
    JOKER: Face("J", Style.parse("#ffffff on #8e3fa8"), "joker"),
    THIEF: Face("THIEF", Style.parse("#ffffff on #37393f"), "steals"),
    TAX: Face("TAX", Style.parse("#ffffff on #a8481c"), "collects"),
    PHARAOH: Face("PHARAOH", Style.parse("#ffe082 on #1f3c88"), "guards"),
    END_CARD: Face("END", Style.parse("#ffffff on #b71c1c")),
}
_NAMES = {JOKER: "joker", THIEF: "Thief", TAX: "Tax", PHARAOH: "Pharaoh", END_CARD: "end card"}


def face(card: Card) -> Face:
    return _FACES[card]


def name(card: Card) -> str:
    return _NAMES.get(card, str(card))


def one(card: Card) -> str:
    return f"{'an' if card == 8 else 'a'} {name(card)}"


def several(cards: Iterable[Card]) -> str:
    ordered = sorted(cards)
    return listed(map(one, ordered)) if len(ordered) < 3 else " ".join(map(name, ordered))
