"""Works out how likely a hidden hand is to hold each kind of card."""


def holding(copies: list[int], among: int, hand_size: int) -> list[float]:
    """Returns for each kind of card the chance that a random hand has at least one.

    The hand is dealt from `among` cards, of which `copies` has the number of each kind.
    """
    chances = []
    for count in copies:
        lacking = 1.0
        for dealt in range(min(hand_size, among) if count else 0):
            lacking *= max(0.0, 1 - count / (among - dealt))
        chances.append(1 - lacking)
    return chances
