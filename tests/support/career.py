"""A history of games against the rivals."""

from dataclasses import replace
from datetime import datetime, timedelta
from itertools import count

from cardhall.engine import Outcome
from cardhall.tournaments.storage.paths import history_dir, saves_dir
from cardhall.tui.live.saves import SavedGame
from tests.support.games import play_on
from tests.support.setups import setup_of

_NUMBERS = count(1)


def keep(players, won=None, *, game="primo", deal=None, assisted=False, time=None, rules=None):
    """Stores a game in which seat 0 has won or lost. With neither, it is among the saves."""
    number = next(_NUMBERS)
    setup = setup_of(game, players, number if deal is None else deal, rules)
    record = setup.blank_record()
    record.actions.append(next(play_on(record.opening(), ["greedy"] * len(players))))
    if won is not None:
        scores = [0 if (seat == 0) == won else -5 - seat for seat in range(len(players))]
        record = replace(record, outcome=Outcome.best_of(scores))
    saved = SavedGame.of(setup, record, assisted=assisted)
    time = time or saved.time - timedelta(days=1) + timedelta(seconds=number)
    folder = saves_dir() if won is None else history_dir()
    path = folder / f"{time:%Y-%m-%d-%H%M%S}-{game}-{number}.json"
    replace(saved, stored=replace(saved.stored, time=time)).write(path)
    return path


def climb(game="primo"):
    """Someone who has beaten the first three rivals, and is stuck on the fourth."""
    results = {"Clover": "-++", "Puddle": "-+-++", "Rascal": "--+-++", "Bruno": "---"}
    games = ((name, sign) for name, signs in results.items() for sign in signs)
    for number, (name, sign) in enumerate(games):
        keep(["You", name], sign == "+", game=game, time=datetime(2026, 1, 1 + number))
