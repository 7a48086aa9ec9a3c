"""The lesson of Oh, Pharao!, which teaches every action once, in fixed positions."""

from typing import Any

from cardhall.engine.core.messages import N_
from cardhall.tui.table.presenter import Task

_FULL = {"preset": "full"}


def _position(hand: str, own: str = "", theirs: str = "", **more: Any) -> dict[str, Any]:
    """Makes a two-player position from the learner's hand and each player's first pyramid."""
    return {
        "game": "pharao",
        "turn": 0,
        "phase": "start",
        "hands": [hand, "2 2 7 8 9 thief thief"],
        "pyramids": [[own, ""], [theirs, ""]],
        "display": "1 4 6",
        "deck": "9 1 2 7 1 8 2 1 6 1 2",
        "discard": "",
        "scores": [0, 0],
        "overseer": 0,
        **more,
    }


LESSON = (
    Task(
        N_(
            "You score points by building pyramids. A turn begins with one new card: take the 4 "
            "from the display."
        ),
        ["take 4"],
        _position("1 3 3 3 4 5 9"),
    ),
    Task(
        N_(
            "Each level is one higher, and narrower, than the last. Pick all your 3s "
            "and 4s (a double click picks equal cards), and press Build."
        ),
        ["build a 333/44"],
    ),
    Task(
        N_(
            "A pyramid is worth its values times its levels: (3 + 4) × 2 = 14. The builds that "
            "you can make are on offer: click the one that adds your 5, for 36."
        ),
        ["build a 333/44/5"],
    ),
    Task(N_("End your turn, and draw up to seven cards."), ["end", "draw", "discard 2"]),
    Task(
        N_(
            "Your pyramid has survived a round. Points count only once they are scored, at the "
            "start of a turn. Score it, and then draw from the deck."
        ),
        ["score a", "draw"],
    ),
    Task(
        N_("You may keep only seven cards, so pick one and discard it. That ends your turn."),
        ["discard"],
    ),
    Task(
        N_(
            "Each scoring moves the overseer on, at the top. Score your pyramid: on field 3 he "
            "allows everyone a second one."
        ),
        ["score a"],
        _position("1 2 2 7 9", own="55/6", overseer=2),
    ),
    Task(
        N_(
            "On field 10 he shuffles the end card into the deck, and the game ends when it is "
            "drawn. Score once more, and see its odds."
        ),
        ["score a"],
        _position("1 2 2 7 9", own="333/44/5", overseer=9),
    ),
    Task(
        N_(
            "A joker stands for any value. Your opponent's stands for a 5, and you hold one: click "
            "the joker to swap."
        ),
        ["joker 1a 5"],
        _position("1 5 9 thief tax", theirs="55J/66/7", phase="act"),
    ),
    Task(
        N_(
            "A Thief steals one card, and a pyramid that is no longer legal collapses. Pick your "
            "Thief, and steal a 6."
        ),
        ["thief 1a 6", "allow"],
    ),
    Task(
        N_("The Tax collector takes a random card from each opponent. Play it."), ["tax", "allow"]
    ),
    Task(
        N_("Now a Thief comes for you. A Pharaoh stops a Thief or a Tax: play yours."),
        ["thief 0a 4", "pharaoh"],
        _position("1 pharaoh pharaoh", own="3333/44/5", phase="act", turn=1),
    ),
    Task(
        N_(
            "This Thief wants a 3, and your pyramid would stand without it. Allow that, and save "
            "your other Pharaoh."
        ),
        ["thief 0a 3", "allow"],
    ),
    Task(
        N_(
            "The rest is for the full rules only. There you may keep part of a broken pyramid: "
            "keep what is left of this one."
        ),
        ["thief 0a 3", "allow", "keep 44/5"],
        _position("1 9", own="333/44/5", phase="act", turn=1, rules={"collapse": "partial"}),
    ),
    Task(
        N_("You may also trade. Pick your 1, press Trade, and ask for a 7."),
        ["offer 1 1 for 7", "accept"],
        _position("1 6 6", phase="act", rules=_FULL),
    ),
    Task(
        N_(
            "Your opponent makes two offers. Decline the one for your joker, and accept the one "
            "for your 1."
        ),
        ["offer 0 2 for J", "decline", "offer 0 9 for 1", "accept"],
        _position("1 8 8 J", phase="act", turn=1, rules=_FULL),
    ),
)
