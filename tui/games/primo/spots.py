"""The spots on a Primo table.

Only hand cards and rows can be clicked. The other spots are the places where animations start and
end.
"""

from cardhall.tui.drawing.canvas import Spot


def hand(index: int) -> Spot:
    return Spot("hand", (index,))


def row(slot: int) -> Spot:
    return Spot("row", (slot,))


def head(slot: int) -> Spot:
    """Returns the spot of a row's highest card."""
    return Spot("head", (slot,))


def end(slot: int) -> Spot:
    """Returns the spot of a row's lowest card."""
    return Spot("end", (slot,))


def seat(number: int) -> Spot:
    """Returns the spot of a player: the hand at the bottom, or an opponent's portrait."""
    return Spot("seat", (number,))


def pile(seat: int) -> Spot:
    return Spot("pile", (seat,))
