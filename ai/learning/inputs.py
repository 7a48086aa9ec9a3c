"""Finds how many inputs a game's network has. This needs no numpy, so checking a bot is quick."""

from functools import cache

from cardhall.ai.games import TACTICS
from cardhall.engine import new_game
from cardhall.engine.games import GAMES


@cache
def count_inputs(game: str, encoder: str) -> int:
    """Counts the inputs that an encoder gives, by encoding the end of a game's first turn."""
    tactics, state = TACTICS[game], new_game(game, GAMES[game].usual_seats, seed=0)
    encoding = tactics.required_training().encoders[encoder](state.copy(), state.view(state.turn))
    while not tactics.ends_turn(state, action := tactics.greedy(state)):
        state.advance(action)
    return len(encoding.inputs(state, action))
