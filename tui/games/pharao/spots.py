"""The spots of a table of Oh, Pharao!, which are the things that can be clicked or flown to."""

from cardhall.engine.games.pharao.cards import Card
from cardhall.tui.drawing.canvas import Spot

DECK = Spot("deck")
DISCARDS = Spot("discards")


def hand(index: int) -> Spot:
    return Spot("hand", (index,))


def stack(card: Card) -> Spot:
    """Returns the spot of all hand cards of one kind, in a hand too large to show card by card."""
    return Spot("stack", (card.order,))


def wanted(card: Card) -> Spot:
    """Returns the spot of a kind of card that the player can ask for in a trade."""
    return Spot("wanted", (card.order,))


def display(index: int) -> Spot:
    return Spot("display", (index,))


def seat(number: int) -> Spot:
    return Spot("seat", (number,))


def site(owner: int, number: int) -> Spot:
    return Spot("site", (owner, number))


def stone(owner: int, number: int, value: int, joker: bool) -> Spot:
    """Returns the spot of the bricks of one value, or of its jokers, in a player's pyramid."""
    return Spot("stone", (owner, number, value, joker))


def holder(seat: int) -> Spot:
    """Returns the place of a seat's hand, which cards fly to and from. It cannot be picked."""
    return Spot("holder", (seat,))
