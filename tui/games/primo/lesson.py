"""Primo's tutorial, in which the player takes every kind of action in prepared positions."""

from typing import Any

from cardhall.engine.core.messages import N_
from cardhall.tui.table.presenter import Task


def _position(rows: str, hand: str, pile: str = "2y 5b 11y 12b 13y 9b 6y") -> dict[str, Any]:
    """Builds a position for two with the learner's hand and pile. `|` separates the rows."""
    return {
        "game": "primo",
        "turn": 0,
        "rows": rows.split("|"),
        "hands": [hand, "1y 3b 5y 7y 10y 13b"],
        "piles": [pile, "4y 8b 11b"],
    }


LESSON = (
    Task(
        N_(
            "You win by getting rid of your hand and your pile. Rows count downwards, so click "
            "your 8, and it goes under the 9."
        ),
        ["play 8y A"],
        _position("9y|10b 9b 8b|4b 3y|6b|2b 1b|11y", "1y 7b 8y 12b"),
    ),
    Task(
        N_(
            "Lay as many cards as you can. Your 7 has more than one place, so click it and then "
            "row A. You can also drag it there."
        ),
        ["play 7b A"],
    ),
    Task(
        N_("Rows can move too. The 6 of row D fits under the 7, so click row D."),
        ["move D A"],
    ),
    Task(
        N_("That freed a slot, and any number starts a new row there. Lay your 1 in D."),
        ["play 1y D"],
    ),
    Task(
        N_(
            "Now you hold a Top, which lets you lay a number above a row's head. Click your 12, "
            "and the Top is played with it."
        ),
        ["top F 12b"],
        _position("9y 8y 7b 6b|10b 9b 8b|4b 3y|1y|2b 1b|11y", "12b top take") | {"laid": 3},
    ),
    Task(
        N_(
            "A Take puts the head of a row onto each opponent's pile. Click it, and choose the "
            "side to start from."
        ),
        ["take"],
    ),
    Task(N_("Your hand is empty. End your turn, and draw six cards from your pile."), ["end"]),
    Task(
        N_(
            "A row that runs from 13 to 1 leaves the game, and frees its slot. Join row B to row "
            "A, and watch it go."
        ),
        ["move B A"],
        _position(
            "13y 12b 11y 10b 9y 8y 7b|6b 5y 4b 3y 2y 1b|12y|10y|4y|2b", "5b 5y 7y 8b 12b 13b"
        ),
    ),
    Task(
        N_(
            "Here nothing fits. Instead of playing you may exchange: press Exchange, pick some "
            "cards to go under your pile, and press it again."
        ),
        ["exchange"],
        _position("9y|12y|4b 3y|6b|2b 1b|9b", "4y 7b 7b 10b 12b 13b"),
    ),
    Task(
        N_(
            "The last two cards! A Top that you cannot use may be thrown away. Do that, and then "
            "lay the 8 to win."
        ),
        ["top", "play 8y"],
        _position("9y|12y|4b 3y|6b|2b 1b|11y", "8y top", pile=""),
    ),
)
