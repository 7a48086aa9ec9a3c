"""Plays a sampled game forward with a simple policy."""

from collections.abc import Callable

from cardhall.engine import Action, State


def play_turns(state: State, turns: int, policy: Callable[[State], Action]) -> int:
    """Advances `state` until the turn has passed on `turns` times, or the game is over.

    Returns the number of decisions made.
    """
    turn, decisions = state.turn, 0
    while turns > 0 and state.outcome is None:
        state.advance(policy(state))
        decisions += 1
        if state.turn != turn:
            turn = state.turn
            turns -= 1
    return decisions


def turns_until(state: State, seat: int, rounds: int = 1) -> int:
    """Counts how often the turn passes on before `seat` begins its `rounds`-th next turn."""
    return (seat - state.turn - 1) % state.players + 1 + (rounds - 1) * state.players
