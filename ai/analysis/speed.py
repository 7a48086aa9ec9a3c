"""Measures how fast the engine plays, copies and samples games, in CPU time."""

from collections.abc import Callable, Iterator
from itertools import count, islice
from random import Random
from time import process_time

from cardhall.ai.games import TACTICS
from cardhall.ai.search.playout import play_turns
from cardhall.engine import Action, State, new_game
from cardhall.engine.core.options import Rules
from cardhall.engine.games import GAMES

_WHOLE_GAME = 1_000_000
_MIDGAME_STATES = 20
_MIDGAME_ROUNDS = 5


def measure(game: str, rules: Rules, seconds: float) -> dict[str, float]:
    """Measures each of the engine's speeds for about `seconds`, and returns them by name."""
    rng, deals = Random(0), islice(_deals(game, rules), _MIDGAME_STATES)
    states = [_midgame(state, TACTICS[game].greedy) for state in deals]
    views = [state.view(state.to_move) for state in states]

    def at_random(state: State) -> Action:
        return rng.choice(state.legal_actions())

    return {
        "random_decisions_per_s": playout_rate(game, rules, seconds, at_random),
        "playout_decisions_per_s": playout_rate(game, rules, seconds),
        "copy_us": 1e6 / rate(lambda: len([state.copy() for state in states]), seconds),
        "sample_us": 1e6 / rate(lambda: len([view.sample(rng) for view in views]), seconds),
    }


def playout_rate(
    game: str, rules: Rules, seconds: float, policy: Callable[[State], Action] | None = None
) -> float:
    """Measures the decisions a second in whole games, by `policy` or else by `greedy`.

    The time for dealing is included.
    """
    deals, choose = _deals(game, rules), policy or TACTICS[game].greedy
    return rate(lambda: play_turns(next(deals), _WHOLE_GAME, choose), seconds)


def _deals(game: str, rules: Rules) -> Iterator[State]:
    return (new_game(game, GAMES[game].usual_seats, seed, rules) for seed in count())


def _midgame(state: State, policy: Callable[[State], Action]) -> State:
    """Plays the first rounds of a game, with events, so that its views have a history."""
    turns = 0
    while state.outcome is None and turns < _MIDGAME_ROUNDS * state.players:
        turn = state.turn
        state.apply(policy(state))
        turns += state.turn != turn
    return state


def rate(work: Callable[[], int], seconds: float) -> float:
    """Calls `work` for about `seconds`, and returns the units of work done per second.

    Each call of `work` returns the number of units that it did.
    """
    done, began = 0, process_time()
    while (spent := process_time() - began) < seconds or not done:
        done += work()
    return done / spent
