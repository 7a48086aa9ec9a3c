"""The order of play."""


def opponents(seat: int, players: int) -> list[int]:
    """The other seats, in playing order."""
    return [(seat + step) % players for step in range(1, players)]
