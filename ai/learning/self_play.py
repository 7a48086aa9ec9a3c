"""Games between learners, and what each seat saw in them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random

from cardhall.ai.games import TACTICS
from cardhall.ai.search.playout import play_turns
from cardhall.ai.search.tactics import Tactics
from cardhall.ai.search.turn_search import Evaluate, TurnSearch, reward
from cardhall.engine import State, new_game
from cardhall.engine.games import GAMES

# Far less effort than in a real game: more games teach more than better ones.
_SAMPLES = 4
_MAX_NODES = 120
_GREEDY_SEATS = 0.2
"""The share of seats that greedy takes, so that the value also holds against weaker play."""


@dataclass
class Episode:
    """One seat's game: the inputs of each end of a turn, one after the other, and the result."""

    inputs: list[int] = field(default_factory=list)
    reward: float = 0.0


def play_game(game: str, evaluate: Evaluate, rng: Random) -> list[Episode]:
    tactics, state = TACTICS[game], _deal(game, rng)
    learners = [seat for seat in range(state.players) if rng.random() >= _GREEDY_SEATS] or [0]
    episodes = {seat: Episode() for seat in learners}
    while state.outcome is None:
        if state.turn in episodes:
            episodes[state.turn].inputs += _play_turn(state, tactics, evaluate, rng)
        else:
            play_turns(state, 1, tactics.greedy)
    for seat, episode in episodes.items():
        episode.reward = reward(state, seat, tactics.required_training().close_margin)
    return list(episodes.values())


def _deal(game: str, rng: Random) -> State:
    """Mostly the usual table under a preset, but every table and option now and then."""
    entry = GAMES[game]
    seats = rng.choice(entry.seats) if rng.random() < 0.7 else entry.usual_seats
    mixed: Mapping[str, object] = {
        name: rng.choice(each.choices) for name, each in entry.rules.options().items()
    }
    [rules] = rng.choices([{"preset": "standard"}, {"preset": "full"}, mixed], [65, 20, 15])
    return new_game(game, seats, rng.getrandbits(64), rules)


def _play_turn(state: State, tactics: Tactics, evaluate: Evaluate, rng: Random) -> list[int]:
    """Returns the inputs of the turn's end, or none if the game ended before it."""

    def worlds() -> list[State]:
        view = state.view(state.turn)
        return [view.sample(rng) for _ in range(_SAMPLES)]

    search = TurnSearch(tactics, state, evaluate, _MAX_NODES)
    while state.outcome is None:
        if state.to_move != state.turn:
            state.advance(tactics.greedy(state))
            continue
        values = search.values(state, worlds)
        action = max(values, key=values.__getitem__)
        if search.encoder.ends_turn(state, action):
            inputs = search.encoder.inputs(state, action)
            state.advance(action)
            return inputs
        state.advance(action)
    return []
