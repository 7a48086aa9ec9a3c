"""Conclusions about a hidden hand.

They are kept as odds: for each kind of card, how much likelier than by chance it is in that hand.
"""


def after_keeping(odds: list[float], keeping: list[float], unseen: list[int]) -> list[float]:
    """The odds of the cards that stay in a hand, if each kind does so as often as in `keeping`."""
    total = mass = 0.0
    for kind, copies in enumerate(unseen):
        total += copies
        mass += copies * odds[kind] * keeping[kind]
    scale = total / mass if mass else 1.0
    return [scale * odds[kind] * keeping[kind] for kind in range(len(odds))]


def after_drawing(odds: list[float], drawn: int, hand_size: int) -> list[float]:
    """Nothing is known of the cards just drawn."""
    fresh = min(1.0, drawn / max(1, hand_size))
    return [fresh + (1 - fresh) * each for each in odds]


def holding(copies: list[float], among: int, hand_size: int) -> list[float]:
    """For each kind, the chance of at least one in a hand that is dealt from `among` cards."""
    chances = []
    for each in copies:
        lacking = 1.0
        for dealt in range(min(hand_size, among)):
            lacking *= max(0.0, 1 - each / (among - dealt))
        chances.append(1 - lacking)
    return chances
