"""The actions of Oh, Pharao! and their notation."""

import re
from dataclasses import dataclass

from cardhall.engine.core.protocol import Action
from cardhall.engine.games.pharao.cards import END_CARD, KINDS, Card, read_card, write_cards
from cardhall.engine.games.pharao.pyramid import Pyramid, read_pyramid
from cardhall.engine.games.pharao.reasons import PharaoReason
from cardhall.engine.games.pharao.rules import SITES


@dataclass(frozen=True, slots=True)
class Score(Action):
    kind = "score"
    site: int

    def __str__(self) -> str:
        return f"score {SITES[self.site]}"


class Draw(Action):
    kind = "draw"


@dataclass(frozen=True, slots=True)
class Take(Action):
    kind = "take"
    card: Card

    def __str__(self) -> str:
        return f"take {self.card}"


@dataclass(frozen=True, slots=True)
class Build(Action):
    kind = "build"
    site: int
    pyramid: Pyramid

    def __str__(self) -> str:
        return f"build {SITES[self.site]} {self.pyramid}"


@dataclass(frozen=True, slots=True)
class Swap(Action):
    """Swaps a hand card for the joker that stands for it."""

    kind = "joker"
    seat: int
    site: int
    value: int

    def __str__(self) -> str:
        return f"joker {self.seat}{SITES[self.site]} {self.value}"


@dataclass(frozen=True, slots=True)
class Thief(Action):
    kind = "thief"
    seat: int
    site: int
    value: int
    joker: bool = False

    def __str__(self) -> str:
        return f"thief {self.seat}{SITES[self.site]} {self.value}{'J' * self.joker}"


class Tax(Action):
    kind = "tax"


@dataclass(frozen=True, slots=True)
class Discard(Action):
    kind = "discard"
    card: Card

    def __str__(self) -> str:
        return f"discard {self.card}"


class End(Action):
    kind = "end"


class Allow(Action):
    kind = "allow"


class Defend(Action):
    kind = "pharaoh"


@dataclass(frozen=True, slots=True)
class Keep(Action):
    kind = "keep"
    pyramid: Pyramid | None

    def __str__(self) -> str:
        return f"keep {self.pyramid or 'none'}"


@dataclass(frozen=True, slots=True)
class Offer(Action):
    kind = "offer"
    seat: int
    cards: tuple[Card, ...]
    wanted: Card

    def __str__(self) -> str:
        return f"offer {self.seat} {write_cards(self.cards)} for {self.wanted}"


class Accept(Action):
    kind = "accept"


class Decline(Action):
    kind = "decline"


DRAW, COLLECT, END = Draw(), Tax(), End()
ALLOW, DEFEND, ACCEPT, DECLINE = Allow(), Defend(), Accept(), Decline()
# Making an action costs more than carrying it out, so the common ones are made only once.
SCORES = [Score(site) for site in range(len(SITES))]
TAKES = {card: Take(card) for card in KINDS}
DISCARDS = {card: Discard(card) for card in KINDS}
_ONE_WORD = {action.kind: action for action in (DRAW, COLLECT, END, ALLOW, DEFEND, ACCEPT, DECLINE)}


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
