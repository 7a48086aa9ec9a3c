"""The places on a Primo table. Only hand cards and rows can be picked."""

from cardhall.tui.drawing.canvas import Spot


def hand(index: int) -> Spot:
    return Spot("hand", (index,))


def row(slot: int) -> Spot:
    return Spot("row", (slot,))


def head(slot: int) -> Spot:
    return Spot("head", (slot,))


def end(slot: int) -> Spot:
    return Spot("end", (slot,))


def seat(number: int) -> Spot:
    return Spot("seat", (number,))


def pile(seat: int) -> Spot:
    return Spot("pile", (seat,))
