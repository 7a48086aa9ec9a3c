"""A bot with no search: it follows `greedy`, except where an idea of the strategy pages is better.

Its views and actions are typed `Any`, since each rule reads the fields of one game.
"""

from random import Random
from typing import Any

from cardhall.ai import Bot
from cardhall.ai.toolkit import candidates, greedy


class Heuristic(Bot):
    """Plays greedily, with two rules of thumb for each game."""

    def choose(self, view: Any, rng: Random) -> Any:
        action: Any = greedy(view)
        if view.game == "primo":
            return make_room(view) or leave_no_slot(view, action)
        if action.kind == "draw":
            return special_card(view) or action
        return build_wide(view, rng) if action.kind == "build" else action


def make_room(view: Any) -> str | None:
    """Frees a slot in Primo before a card can spoil the move, if the hand can then fill it."""
    if sum(card.number > 0 for card in view.hand) <= view.rows.count(()):
        return None
    for move in view.legal_actions():
        if (
            move.kind == "move"
            and view.rows[move.source][0].number < view.rows[move.row][-1].number
        ):
            return str(move)
    return None


def leave_no_slot(view: Any, action: Any) -> Any:
    """Ends the turn instead of freeing a slot that only the next player could use."""
    return "end" if action.kind == "move" else action


def special_card(view: Any) -> str | None:
    """Takes a Tax, a joker or a Thief from the display in Oh, Pharao!, which beats a blind draw."""
    display = [str(card) for card in view.display]
    return next((f"take {card}" for card in ("tax", "J", "thief") if card in display), None)


def build_wide(view: Any, rng: Random) -> Any:
    """Chooses the build that adds the most points, and of those the one with the most cards."""

    def gain(build: Any) -> tuple[int, int]:
        old = view.pyramids[view.seat][build.site]
        return build.pyramid.points - (old.points if old else 0), build.pyramid.size

    return max((each for each in candidates(view.sample(rng)) if each.kind == "build"), key=gain)
