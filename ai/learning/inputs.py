"""The size of a game's network. It needs no numpy, so a bot can be checked without it."""

from functools import cache

from cardhall.ai.games import TACTICS
from cardhall.engine import new_game
from cardhall.engine.games import GAMES


@cache
def count_inputs(game: str, encoder: str) -> int:
    """How many inputs the encoder gives, found by ending a first turn."""
    tactics, state = TACTICS[game], new_game(game, GAMES[game].usual_seats, seed=0)
    encoding = tactics.required_training().encoders[encoder](state.copy(), state.turn, False)
    while not tactics.ends_turn(state, action := tactics.greedy(state)):
        state.advance(action)
    return len(encoding.inputs(state, action))
