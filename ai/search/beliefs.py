"""The arithmetic for inferring what is in a hidden hand.

Beliefs are kept as odds: for each kind of card, how much likelier than by chance it is in that
hand.
"""


def after_keeping(odds: list[float], keeping: list[float], unseen: list[int]) -> list[float]:
    """Updates a hand's odds after a turn, given how likely each kind of card is to be kept.

    The result is scaled so that its mean over the `unseen` cards is 1.
    """
    total = mass = 0.0
    for kind, copies in enumerate(unseen):
        total += copies
        mass += copies * odds[kind] * keeping[kind]
    scale = total / mass if mass else 1.0
    return [scale * odds[kind] * keeping[kind] for kind in range(len(odds))]


def after_drawing(odds: list[float], drawn: int, hand_size: int) -> list[float]:
    """Updates a hand's odds after a draw, by moving them towards 1 for the unknown new cards."""
    fresh = min(1.0, drawn / max(1, hand_size))
    return [fresh + (1 - fresh) * before for before in odds]


def holding(copies: list[float], among: int, hand_size: int) -> list[float]:
    """Returns for each kind of card the chance that a random hand has at least one.

    The hand is dealt from `among` cards, of which `copies` has the number of each kind.
    """
    chances = []
    for count in copies:
        lacking = 1.0
        for dealt in range(min(hand_size, among)):
            lacking *= max(0.0, 1 - count / (among - dealt))
        chances.append(1 - lacking)
    return chances
