"""The actions of Oh, Pharao! and their notation."""

import re
from typing import ClassVar, Final, final

from cardhall.engine.binaries import mypyc_attr
from cardhall.engine.core.action import Action
from cardhall.engine.games.pharao.cards import END_CARD, KINDS, Card, read_card, write_cards
from cardhall.engine.games.pharao.pyramid import Pyramid, read_pyramid
from cardhall.engine.games.pharao.reasons import PharaoReason
from cardhall.engine.games.pharao.rules import SITES


@final
class Score(Action):
    kind: ClassVar[str] = "score"
    __match_args__: ClassVar = ("site",)

    def __init__(self, site: int) -> None:
        self.site: Final = site

    def __str__(self) -> str:
        return f"score {SITES[self.site]}"


@final
class Draw(Action):
    kind: ClassVar[str] = "draw"


@final
class Take(Action):
    kind: ClassVar[str] = "take"
    __match_args__: ClassVar = ("card",)

    def __init__(self, card: Card) -> None:
        self.card: Final = card

    def __str__(self) -> str:
        return f"take {self.card}"


@final
@mypyc_attr(acyclic=True)  # the garbage collector need not track builds
class Build(Action):
    kind: ClassVar[str] = "build"
    __match_args__: ClassVar = ("site", "pyramid")

    def __init__(self, site: int, pyramid: Pyramid) -> None:
        self.site: Final = site
        self.pyramid: Final = pyramid

    def __str__(self) -> str:
        return f"build {SITES[self.site]} {self.pyramid}"


@final
class Swap(Action):
    """The action that trades a number card for the joker that stands for it in a pyramid."""

    kind: ClassVar[str] = "joker"
    __match_args__: ClassVar = ("seat", "site", "value")

    def __init__(self, seat: int, site: int, value: int) -> None:
        self.seat: Final = seat
        self.site: Final = site
        self.value: Final = value

    def __str__(self) -> str:
        return f"joker {self.seat}{SITES[self.site]} {self.value}"


@final
class Thief(Action):
    """The action that steals a card of one `value`, or a joker standing for it, from a pyramid."""

    kind: ClassVar[str] = "thief"
    __match_args__: ClassVar = ("seat", "site", "value", "joker")

    def __init__(self, seat: int, site: int, value: int, joker: bool = False) -> None:
        self.seat: Final = seat
        self.site: Final = site
        self.value: Final = value
        self.joker: Final = joker

    def __str__(self) -> str:
        return f"thief {self.seat}{SITES[self.site]} {self.value}{'J' if self.joker else ''}"


@final
class Tax(Action):
    kind: ClassVar[str] = "tax"


@final
class Discard(Action):
    kind: ClassVar[str] = "discard"
    __match_args__: ClassVar = ("card",)

    def __init__(self, card: Card) -> None:
        self.card: Final = card

    def __str__(self) -> str:
        return f"discard {self.card}"


@final
class End(Action):
    kind: ClassVar[str] = "end"


@final
class Allow(Action):
    """The answer that lets an opponent's Thief or Tax take effect."""

    kind: ClassVar[str] = "allow"


@final
class Defend(Action):
    """The answer that stops an opponent's Thief or Tax by discarding a Pharaoh."""

    kind: ClassVar[str] = "pharaoh"


@final
class Keep(Action):
    """The choice of which part of a robbed pyramid stays standing, or None for no part."""

    kind: ClassVar[str] = "keep"
    __match_args__: ClassVar = ("pyramid",)

    def __init__(self, pyramid: Pyramid | None) -> None:
        self.pyramid: Final = pyramid

    def __str__(self) -> str:
        return f"keep {self.pyramid or 'none'}"


@final
class Offer(Action):
    """The action that offers `cards` to another seat in exchange for one `wanted` card."""

    kind: ClassVar[str] = "offer"
    __match_args__: ClassVar = ("seat", "cards", "wanted")

    def __init__(self, seat: int, cards: tuple[Card, ...], wanted: Card) -> None:
        self.seat: Final = seat
        self.cards: Final = cards
        self.wanted: Final = wanted

    def __str__(self) -> str:
        return f"offer {self.seat} {write_cards(self.cards)} for {self.wanted}"


@final
class Accept(Action):
    kind: ClassVar[str] = "accept"


@final
class Decline(Action):
    kind: ClassVar[str] = "decline"


DRAW: Final = Draw()
COLLECT: Final = Tax()
END: Final = End()
ALLOW: Final = Allow()
DEFEND: Final = Defend()
ACCEPT: Final = Accept()
DECLINE: Final = Decline()
# Making an action costs more than carrying it out, so the common ones are made only once.
SCORES: Final = [Score(site) for site in range(len(SITES))]
TAKES: Final = {card: Take(card) for card in KINDS}
DISCARDS: Final = {card: Discard(card) for card in KINDS}
_ONE_WORD: Final = {
    action.kind: action for action in (DRAW, COLLECT, END, ALLOW, DEFEND, ACCEPT, DECLINE)
}


def read_action(words: list[str]) -> Action:
    match [word.lower() for word in words]:
        case [word] if word in _ONE_WORD:
            return _ONE_WORD[word]
        case ["score", "a" | "b" as site]:
            return Score(SITES.index(site))
        case ["take", card]:
            return Take(_read_hand_card(card))
        case ["discard", card]:
            return Discard(_read_hand_card(card))
        case ["build", "a" | "b" as site, pyramid]:
            return Build(SITES.index(site), read_pyramid(pyramid))
        case ["joker", place, value] if re.fullmatch("[1-9]", value):
            return Swap(*_read_place(place), int(value))
        case ["thief", place, value] if re.fullmatch("[1-9]j?", value):
            return Thief(*_read_place(place), int(value[0]), value.endswith("j"))
        case ["keep", pyramid]:
            return Keep(None if pyramid == "none" else read_pyramid(pyramid))
        case ["offer", seat, *cards, "for", wanted] if re.fullmatch("[0-9]", seat):
            offered = tuple(sorted(map(_read_hand_card, cards)))
            return Offer(int(seat), offered, _read_hand_card(wanted))
    raise PharaoReason.UNKNOWN_ACTION.refusal(text=" ".join(words))


def _read_hand_card(word: str) -> Card:
    card = read_card(word)
    if card is END_CARD:
        raise PharaoReason.END_CARD_NOT_HELD.refusal()
    return card


def _read_place(word: str) -> tuple[int, int]:
    if not re.fullmatch("[0-9][ab]", word):
        raise PharaoReason.UNKNOWN_SITE.refusal(text=word)
    return int(word[0]), SITES.index(word[1])
