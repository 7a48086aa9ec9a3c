"""The things that can be picked on a table of Oh, Pharao!"""

from cardhall.tui.drawing.canvas import Spot

DECK = Spot("deck")
DISCARDS = Spot("discards")


def hand(index: int) -> Spot:
    return Spot("hand", (index,))


def stack(card: int) -> Spot:
    """All hand cards of one kind, where they are too many to show one by one."""
    return Spot("stack", (card,))


def wanted(card: int) -> Spot:
    return Spot("wanted", (card,))


def display(index: int) -> Spot:
    return Spot("display", (index,))


def seat(number: int) -> Spot:
    return Spot("seat", (number,))


def site(owner: int, number: int) -> Spot:
    return Spot("site", (owner, number))


def stone(owner: int, number: int, value: int, joker: bool) -> Spot:
    """A card in a pyramid."""
    return Spot("stone", (owner, number, value, joker))


def holder(seat: int) -> Spot:
    """Where a seat's hand is. It cannot be picked."""
    return Spot("holder", (seat,))
