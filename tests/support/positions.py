"""Positions of both games, and shortcuts for playing from them."""

from cardhall.engine import from_position

PRIMO = {
    "game": "primo",
    "rules": {"colours": "any"},
    "turn": 0,
    "rows": ["9y", "10b", "4y 3y", "13b", "2b 1y", "6b"],
    "hands": ["8y 7b 6y 3b 2y 12y", "5y take"],
    "piles": ["1b 11y", ""],
}
PHARAO = {
    "game": "pharao",
    "rules": {"preset": "standard"},
    "turn": 0,
    "phase": "start",
    "hands": ["2 2 2 2 J thief 9", "1 1 pharaoh", "6 7"],
    "pyramids": [["333/44/5", ""], ["55J/66/7", ""], ["", ""]],
    "display": "1 5 tax",
    "deck": "8 3 4 1 1 2 6 6",
    "discard": "",
    "scores": [0, 14, 0],
    "overseer": 1,
}


def primo_position(rows=None, hand=None, **changes):
    """The rules' example, with changes. `rows` is like "9y|8b 7b", padded with lone 13s."""
    position = PRIMO | changes
    if rows is not None:
        given = rows.split("|")
        position["rows"] = given + ["13y", "13b", "13y", "13b", "13y", "13b"][len(given) :]
    if hand is not None:
        position["hands"] = [hand, *position["hands"][1:]]
    return position


def pharao_position(hand=None, own=None, **changes):
    position = PHARAO | changes
    if hand is not None:
        position["hands"] = [hand, *position["hands"][1:]]
    if own is not None:
        position["pyramids"] = [own, *position["pyramids"][1:]]
    return position


def primo(*args, **changes):
    return from_position(primo_position(*args, **changes))


def pharao(*args, **changes):
    return from_position(pharao_position(*args, **changes))


def play(state, *actions):
    """Applies actions in notation, and returns the resulting position."""
    for action in actions:
        state.apply(state.parse(action))
    return state.position()


def legal(state, kind=None):
    return [str(action) for action in state.legal_actions() if kind in (None, action.kind)]


def _run(high, low, colour):
    return " ".join(f"{number}{colour}" for number in range(high, low - 1, -1))


CROWDED_PRIMO = primo_position(
    "|".join(
        [_run(13, 2, "y"), _run(12, 1, "b"), _run(13, 2, "b"), "", _run(12, 1, "y"), "9b 8y 7y"]
    ),
    hands=["1y 6b 10y 13y top take", *["3y 4b"] * 2, *["5y"] * 2, "9b"],
    piles=["2y 2b 7b 8b 10b 11b", "11y", "", "", "12y", "12b"],
)


CROWDED_PHARAO = pharao_position(
    hands=[
        "1 1 1 2 3 5 6 7 7 8 8 8 9 9 9 thief thief thief thief tax tax pharaoh pharaoh J",
        "",
        "",
        "",
    ],
    pyramids=[
        ["111/22/3", "444/55/6"],
        ["1111/222/33/4", "555/66/7"],
        ["222/33/4", "66J/77/8"],
        ["111/22/J", "33333/444/55/6"],
    ],
    scores=[114, 36, 120, 54],
    display="5 pharaoh thief",
    deck="4",
    overseer=6,
    phase="act",
)
