"""A bot with no search: it follows `greedy`, except where a rule of thumb knows better.

Its views and actions are typed `Any`, since each rule reads the fields of one game.
"""

from random import Random
from typing import Any

from cardhall.ai import Bot
from cardhall.ai.toolkit import greedy


class Heuristic(Bot):
    """Plays greedily, with one rule of thumb for each game."""

    def choose(self, view: Any, rng: Random) -> Any:
        action: Any = greedy(view)
        if action.kind == "draw":
            return special_card(view) or action
        if action.kind == "play" and not view.rows[action.row]:
            plays = [legal for legal in view.legal_actions() if legal.kind == "play"]
            return max(plays, key=lambda play: promise(view, play.card.number))
        return action


def special_card(view: Any) -> str | None:
    """Takes a Tax, a Thief or a joker from the display in Oh, Pharao!, which beats a blind draw."""
    display = [str(card) for card in view.display]
    return next((f"take {card}" for card in ("tax", "thief", "J") if card in display), None)


def promise(view: Any, number: int) -> tuple[bool, bool, int]:
    """Rates a number as the start of a new row in Primo, higher being better.

    It is best if the hand can run it down to the head of another row, and so free a slot.
    """
    held = {card.number for card in view.hand} - {0}
    length = next(n for n in range(1, number + 1) if number - n not in held)
    joins = any(row and row[0].number == number - length for row in view.rows)
    return joins, number + 1 not in held, length
