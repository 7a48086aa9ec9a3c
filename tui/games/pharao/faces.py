"""How the cards of Oh, Pharao! look and are named."""

from collections.abc import Iterable

from rich.style import Style

from cardhall.engine.core.messages import N_
from cardhall.engine.games.pharao.cards import END_CARD, JOKER, NUMBERS, PHARAOH, TAX, THIEF, Card
from cardhall.tui.drawing.cards import Face
from cardhall.tui.text.language import _, pgettext
from cardhall.tui.text.words import all_of

_PAPERS = "fbf5e0 f5e3a8 f3c98b f0a98a d9c2ec b5cdf2 a8e0e0 c5e3a5 f4b6cb"
_FACES = {
    **{
        card: Face(str(card), Style.parse(f"#2b1d0e on #{paper}"))
        for card, paper in zip(NUMBERS.values(), _PAPERS.split(), strict=True)
    },
    JOKER: Face("J", Style.parse("#ffffff on #8e3fa8"), N_("joker")),
    THIEF: Face(N_("THIEF"), Style.parse("#ffffff on #37393f"), N_("steals")),
    TAX: Face(N_("TAX"), Style.parse("#ffffff on #a8481c"), N_("collects")),
    PHARAOH: Face(N_("PHARAOH"), Style.parse("#ffe082 on #1f3c88"), N_("guards")),
    END_CARD: Face(N_("END"), Style.parse("#ffffff on #b71c1c")),
}
_NAMES = {
    JOKER: N_("joker"),
    THIEF: N_("Thief"),
    TAX: N_("Tax"),
    PHARAOH: N_("Pharaoh"),
    END_CARD: N_("end card"),
}


def face(card: Card) -> Face:
    english = _FACES[card]
    return Face(_(english.label), english.ink, _(english.caption))


def name(card: Card) -> str:
    return _(_NAMES[card]) if card in _NAMES else str(card)


def one(card: Card) -> str:
    """A card as the object of a sentence, which in some languages has a case of its own."""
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
    ordered = sorted(cards)
    return all_of(map(one, ordered)) if len(ordered) < 3 else " ".join(map(name, ordered))
