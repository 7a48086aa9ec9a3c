"""A history of games against the rivals."""

from dataclasses import replace
from datetime import datetime, timedelta
from itertools import count

from cardhall.engine import Outcome
from cardhall.tournaments.storage import background
from cardhall.tournaments.storage.paths import reviews_dir, saves_dir
from cardhall.tui.live.game import LiveGame
from cardhall.tui.saves.reviews import StoredMove, StoredReview, name_of
from cardhall.tui.saves.save_file import SaveFile
from cardhall.tui.saves.saved_game import SavedGame
from cardhall.tui.saves.sitting import now
from tests.support.games import play_on
from tests.support.setups import setup_of

_NUMBERS = count(1)


def keep(players, won=None, *, game="primo", deal=None, assisted=False, time=None, **setup):
    """Stores a game in which seat 0 has won or lost. With neither, it is among the saves."""
    number = next(_NUMBERS)
    setup = setup_of(game, players, number if deal is None else deal, wants_rating=True, **setup)
    record = setup.blank_record()
    record.actions.append(next(play_on(record.opening(), ["greedy"] * len(players))))
    sitting = LiveGame(setup, assisted=assisted).sitting
    time = time.astimezone(time.tzinfo) if time else sitting.time - timedelta(days=1)
    file = SaveFile(saves_dir() / f"{time:%Y-%m-%d-%H%M%S}-{game}-{number}.json")
    if won is not None:
        scores = [0 if (seat == 0) == won else -5 - seat for seat in range(len(players))]
        record = replace(record, outcome=Outcome.best_of(scores))
    saved = SavedGame(record, replace(sitting, time=time))
    file.keep(saved)
    file.release()
    background.wait()
    return file.path if won is None else file.history_file(saved)


def climb(game="primo"):
    """Someone who has beaten the first three rivals, and is stuck on the fourth."""
    results = {"Clover": "-++", "Puddle": "-+-++", "Rascal": "--+-++", "Bruno": "---"}
    games = ((name, sign) for name, signs in results.items() for sign in signs)
    for number, (name, sign) in enumerate(games):
        keep(["You", name], sign == "+", game=game, time=datetime(2026, 1, 1 + number))


def age(path, days):
    """Moves the last action of a stored game into the past."""
    saved = SavedGame.read(path)
    earlier = replace(saved.sitting, time=saved.sitting.time - timedelta(days=days))
    replace(saved, sitting=earlier).write(path)


def keep_a_review(path, days_ago=2):
    """Stores a made-up review of a stored game of Primo, with one mistake."""
    saved = SavedGame.read(path)
    fact, after = [("shed", 0.3), ("takes", 0.42), ("shed", 0.44)][saved.local_time.day % 3]
    mistake = StoredMove(step=0, before=0.5, after=after, better=["end"], fact=fact, counts=[0, 1])
    fine = StoredMove(step=1, before=0.5, after=0.5, better=[])
    StoredReview(
        game=replace(saved.record, extra={}).to_json(),
        seat=0,
        is_own=True,
        coach="lookahead",
        made=now() - timedelta(days=days_ago),
        turns=[[mistake], [fine], [fine]],
    ).save(reviews_dir() / f"{name_of(saved.record, 0)}.json")
