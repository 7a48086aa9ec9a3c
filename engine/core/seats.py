"""The order in which the seats play."""


def opponents(seat: int, players: int) -> list[int]:
    """Returns the other seats in playing order, starting with the one after `seat`."""
    return [(seat + step) % players for step in range(1, players)]
