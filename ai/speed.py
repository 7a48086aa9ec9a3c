"""How fast the engine serves a search, in the CPU time of this process."""

from collections.abc import Callable
from itertools import count
from random import Random
from time import process_time

from cardhall.ai.games import TACTICS
from cardhall.ai.playout import play_turns
from cardhall.engine import Action, State, new_game
from cardhall.engine.games import GAMES
from cardhall.engine.options import Rules

_WHOLE_GAME = 1_000_000
_MIDGAME_STATES = 20
_MIDGAME_ROUNDS = 5


def measure(game: str, rules: Rules, seconds: float) -> dict[str, float]:
    """Each figure takes about `seconds`. Whole games count their deal too."""
    greedy, seats = TACTICS[game].greedy, GAMES[game].usual_seats
    rng, seeds = Random(0), count()

    def deal() -> State:
        return new_game(game, seats, next(seeds), rules)

    def at_random(state: State) -> Action:
        return rng.choice(state.legal_actions())

    states = [_midgame(deal(), greedy) for _ in range(_MIDGAME_STATES)]
    views = [state.view(state.to_move) for state in states]
    return {
        "random_decisions_per_s": _rate(
            lambda: play_turns(deal(), _WHOLE_GAME, at_random), seconds
        ),
        "playout_decisions_per_s": _rate(lambda: play_turns(deal(), _WHOLE_GAME, greedy), seconds),
        "copy_us": 1e6 / _rate(lambda: len([state.copy() for state in states]), seconds),
        "sample_us": 1e6 / _rate(lambda: len([view.sample(rng) for view in views]), seconds),
    }


def _midgame(state: State, policy: Callable[[State], Action]) -> State:
    """Played with events, so that its views have something to remember."""
    turns = 0
    while state.outcome is None and turns < _MIDGAME_ROUNDS * state.players:
        turn = state.turn
        state.apply(policy(state))
        turns += state.turn != turn
    return state


def _rate(work: Callable[[], int], seconds: float) -> float:
    """How much `work` gets done in a second, when each call returns how much it did."""
    done, began = 0, process_time()
    while (spent := process_time() - began) < seconds or not done:
        done += work()
    return done / spent
