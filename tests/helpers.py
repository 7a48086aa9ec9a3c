"""Positions and shortcuts that the tests of all four packages share."""

from pathlib import Path
from random import Random

from cardhall.ai.bots.simple import Greedy, RandomBot
from cardhall.engine import from_position, new_game
from cardhall.engine.games import GAMES

ROOT = Path(__file__).parent.parent
SAMPLES = ROOT / "tests" / "samples"
TABLES = [(name, seats) for name, game in GAMES.items() for seats in game.seats]

PRIMO = {
    "game": "primo",
    "rules": {"colours": "any"},
    "turn": 0,
    "rows": ["9y", "10b", "4y 3y", "13b", "2b 1y", "6b"],
    "hands": ["8y 7b 6y 3b 2y 12y", "5y take"],
    "piles": ["1b 11y", ""],
}
PHARAO = {
    "game": "pharao",
    "rules": {"preset": "standard"},
    "turn": 0,
    "phase": "start",
    "hands": ["2 2 2 2 J thief 9", "1 1 pharaoh", "6 7"],
    "pyramids": [["333/44/5", ""], ["55J/66/7", ""], ["", ""]],
    "display": "1 5 tax",
    "deck": "8 3 4 1 1 2 6 6",
    "discard": "",
    "scores": [0, 14, 0],
    "overseer": 1,
}


def primo_position(rows=None, hand=None, **changes):
    """The rules' example, with changes. `rows` is like "9y|8b 7b", padded with lone 13s."""
    position = PRIMO | changes
    if rows is not None:
        given = rows.split("|")
        position["rows"] = given + ["13y", "13b", "13y", "13b", "13y", "13b"][len(given) :]
    if hand is not None:
        position["hands"] = [hand, *position["hands"][1:]]
    return position


def pharao_position(hand=None, own=None, **changes):
    position = PHARAO | changes
    if hand is not None:
        position["hands"] = [hand, *position["hands"][1:]]
    if own is not None:
        position["pyramids"] = [own, *position["pyramids"][1:]]
    return position


def primo(*args, **changes):
    return from_position(primo_position(*args, **changes))


def pharao(*args, **changes):
    return from_position(pharao_position(*args, **changes))


def play(state, *actions):
    """Applies actions in notation, and returns the resulting position."""
    for action in actions:
        state.apply(state.parse(action))
    return state.position()


def legal(state, kind=None):
    return [str(action) for action in state.legal_actions() if kind in (None, action.kind)]


def random_rules(game, rng):
    return {name: rng.choice(each.choices) for name, each in GAMES[game].rules.options().items()}


def walk(game, seats, seed, table="mixed", rules=None):
    """Yields (state, action) through a game, and last the finished state with None."""
    state, rng = new_game(game, seats, seed, rules), Random(seed)
    chance = {"random": 1, "greedy": 0, "mixed": 0.3}[table]
    while not state.outcome:
        bot = RandomBot() if rng.random() < chance else Greedy()
        action = bot.choose(state.view(state.to_move), rng)
        yield state, action
        state.apply(action)
    yield state, None
