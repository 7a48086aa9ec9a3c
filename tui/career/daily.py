"""The deal of the day, which the date alone decides."""

from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta
from itertools import count, takewhile

from cardhall.ai.hosting.spec import BotSpec
from cardhall.ai.protocol.bot import decision_rng
from cardhall.engine import BadInput, Outcome, Record
from cardhall.engine.games import GAMES
from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.storage.paths import saves_dir
from cardhall.tui.live.game import LiveGame
from cardhall.tui.live.history import seen_before
from cardhall.tui.live.opponents import Opponents
from cardhall.tui.live.saves import SavedGame, SaveFile, read_all
from cardhall.tui.live.setup import Setup
from cardhall.tui.live.updates import Takeover

_HOSTS = ("Clover", "Puddle", "Rascal", "Bruno", "Vesper", "Minerva", "Rascal")
"""From Monday on. They are named here, so that a user's own rivals change nobody's daily deal."""
_DAY = timedelta(days=1)


def deal_of(day: date) -> int:
    """Such as 20261226, which no random deal has."""
    return int(day.isoformat().replace("-", ""))


def opponents_on(day: date, game: str) -> list[str]:
    """The day's host, with those of the days before."""
    return [_HOSTS[day.weekday() - back] for back in range(GAMES[game].usual_seats - 1)]


def setup_for(day: date, game: str, person: str, config: Config) -> Setup:
    bots = config.resolve_bots(game, opponents_on(day, game), {})
    return Setup(game, GAMES[game].rules.read({}), [person, *bots], deal_of(day))


def unfinished(day: date, game: str) -> SaveFile | None:
    saves = read_all(saves_dir(), game=game)
    paths = (p for p, each in saves if isinstance(each, SavedGame) and day_of(each.record) == day)
    return next(map(SaveFile, paths), None)


def game_for(day: date, game: str, person: str, config: Config) -> LiveGame:
    """Where it was left, or from the start."""
    if not (save := unfinished(day, game)):
        setup = setup_for(day, game, person, config)
        return LiveGame(setup, assisted=seen_before(game, setup.deal))
    save.claim()
    saved = SavedGame.read(save.path)
    setup = saved.setup(config.bots.get)
    return LiveGame(setup, saved.record.actions, assisted=saved.stored.assisted, file=save)


def day_of(record: Record) -> date | None:
    """The day whose deal this is, if it is one."""
    try:
        day = date.fromisoformat(str(record.seed))
    except ValueError:
        return None
    rules = GAMES[record.game].rules
    as_set = list(record.players[1:]) == opponents_on(day, record.game) and not record.start
    return day if as_set and rules.read(record.rules) == rules.read({}) else None


def first_tries(games: Sequence[SavedGame]) -> dict[date, SavedGame]:
    """Of `games`, which run from old to new, the first finished on each day's deal."""
    finished = (each for each in reversed(games) if each.record.outcome and each.you == 0)
    return {day: each for each in finished if (day := day_of(each.record))}


def streak(tries: Mapping[date, SavedGame], today: date) -> int:
    """Days in a row, up to today or yesterday, whose deal was finished by the day after."""
    kept = {day for day, each in tries.items() if day <= each.time.date() <= day + _DAY}
    last = today if today in kept else today - _DAY
    return len(list(takewhile(lambda back: last - back * _DAY in kept, count())))


def command_for(day: date, game: str) -> str:
    return f"cardhall daily {game} --date {day.isoformat()}"


async def play_for(setup: Setup, coach: BotSpec, move_seconds: float) -> Outcome:
    """The deal, with the coach in the person's seat. It sees only that seat's cards."""
    setup = replace(setup, players=[coach, *setup.players[1:]])
    state, failures, steps = setup.blank_record().opening(), list[Takeover](), count()
    with closing(Opponents(setup.bots, move_seconds, failures.append)) as bots:
        while not state.outcome:
            rng = decision_rng(str(setup.deal), state.to_move, next(steps))
            state.apply(await bots.choose(state, rng))
            if failures:
                raise BadInput("{name} failed.", name=setup.bots[failures[0].seat].name)
    return state.outcome
