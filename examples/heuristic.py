"""Follows `greedy`, except where an idea knows better. Each rule reads one game's view."""

from random import Random
from typing import Any

from cardhall.ai import Bot
from cardhall.ai.toolkit import candidates, greedy

ENDINGS = ("end", "exchange")


class Heuristic(Bot):
    def choose(self, view: Any, rng: Random) -> Any:
        world, action = view.sample(rng), greedy(view)
        if view.game == "primo":
            return max(candidates(world), key=lambda first: promise(world, first))
        if action.kind == "draw":
            return special_card(view) or action
        if action.kind == "build":
            builds = (build for build in candidates(world) if build.kind == "build")
            return max(builds, key=lambda build: worth(view, build))
        return action


def promise(world: Any, first: Any) -> float:
    """Rates an action in Primo by the best place to stop, if `greedy` goes on after it."""
    if first.kind in ENDINGS:
        return tally(world) + 0.5  # among equals, end the turn
    state, action, tallies = world.copy(), first, []
    while action.kind not in ENDINGS:
        state.advance(action)
        if state.outcome:
            return float("inf")
        tallies.append(tally(state))
        action = greedy(state)
    return max(tallies)


def tally(state: Any) -> int:
    """Counts against a position each card in hand, and twice each slot that is left open."""
    view = state.view(state.turn)
    ends = [row[-1].number for row in view.rows if row]
    return -len(view.hand) - 2 * sum(not row or row[0].number + 1 in ends for row in view.rows)


def special_card(view: Any) -> str | None:
    """Takes a Tax, a joker or a Thief from the display in Oh, Pharao!, which beats a blind draw."""
    display = [str(card) for card in view.display]
    return next((f"take {card}" for card in ("tax", "J", "thief") if card in display), None)


def worth(view: Any, build: Any) -> int:
    """Rates a build by what it adds: a card brings a new one, but a joker is worth keeping."""
    new, old = (
        it.points + 2 * it.size - 8 * str(it).count("J") if it else 0
        for it in (build.pyramid, view.pyramids[view.seat][build.site])
    )
    return int(new - old)
