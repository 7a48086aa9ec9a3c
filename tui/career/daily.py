"""The deal of the day, which depends only on the date and so is the same for everyone."""

from collections.abc import Iterable, Mapping
from contextlib import closing, suppress
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

from cardhall.ai.protocol.game_loop import GameLoop
from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import BadInput, Outcome
from cardhall.engine.games import GAMES
from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.storage.paths import saves_dir
from cardhall.tui.career.stored_games import continue_game, unfinished
from cardhall.tui.career.strengths import with_ratings
from cardhall.tui.live.game import LiveGame
from cardhall.tui.live.opponents import Opponents
from cardhall.tui.live.updates import Takeover
from cardhall.tui.saves.save_file import SaveFile
from cardhall.tui.saves.saved_game import SavedGame, seen_before
from cardhall.tui.seating.kind import Kind
from cardhall.tui.seating.setup import Setup

_RIVALS_BY_WEEKDAY = ("Clover", "Puddle", "Rascal", "Bruno", "Vesper", "Minerva", "Rascal")
"""The main opponent for each day of the week, from Monday. They are named here, so that a user's
own rivals do not change the daily deal."""
_DAY = timedelta(days=1)


def deal_of(day: date) -> int:
    """Returns a day's deal number, such as 20261226, which no random deal has."""
    return int(day.isoformat().replace("-", ""))


def unless_today(day: date) -> date | None:
    """Returns the day, or None if it is today, so that the daily screen moves on at midnight."""
    return None if day == date.today() else day


def opponents_on(day: date, game: str) -> list[str]:
    """Returns a day's opponents: that weekday's rival, then those of the days before it."""
    return [_RIVALS_BY_WEEKDAY[day.weekday() - back] for back in range(GAMES[game].usual_seats - 1)]


def setup_for(day: date, game: str, person: str, config: Config) -> Setup:
    """Sets up a day's game with the rivals as they are shipped, whatever the user's config says."""
    bots = Config(shipped_only=True).resolve_bots(game, opponents_on(day, game), {})
    rules = GAMES[game].rules.read({})
    setup = Setup(game, rules, [person, *bots], deal_of(day), kind=Kind.DAILY, owner=0)
    return with_ratings(setup, config)


def game_for(day: date, game: str, person: str, config: Config, *, rated: bool) -> LiveGame:
    """Continues the day's game if it was begun, and otherwise deals it."""
    if path := begun(unfinished(config), game).get(day):
        return continue_game(SaveFile(path), config, {})
    setup = replace(setup_for(day, game, person, config), wants_rating=rated)
    return LiveGame(setup, assisted=seen_before(game, setup.deal))


def day_of(saved: SavedGame) -> date | None:
    """Returns the day whose deal a game is, if it is a daily game."""
    with suppress(ValueError):
        if saved.sitting.kind == Kind.DAILY:
            return date.fromisoformat(str(saved.record.seed))
    return None


def is_deal_of(day: date, game: str, saved: SavedGame) -> bool:
    """Tells whether a game had the day's cards, even if it was not begun as a daily game."""
    return (saved.record.game, saved.record.seed) == (game, deal_of(day))


def begun(games: Mapping[Path, SavedGame], game: str) -> dict[date, Path]:
    """Finds the save of each day whose deal is under way."""
    return {
        day: path
        for path, saved in games.items()
        if path.parent == saves_dir() and saved.record.game == game and (day := day_of(saved))
    }


def first_tries(games: Iterable[SavedGame], game: str) -> dict[date, SavedGame]:
    """Finds the first finished game on each day's deal."""
    finished = (saved for saved in games if saved.record.game == game and saved.record.outcome)
    newest_first = sorted(finished, key=lambda saved: saved.order, reverse=True)
    return {day: saved for saved in newest_first if (day := day_of(saved))}


def streak(tries: Mapping[date, SavedGame], today: date) -> int:
    """Counts the days in a row whose deal was finished within a day of its date.

    Each game is judged by the calendar of the place where it was played. The streak may reach past
    today, since a flight west or a corrected clock takes the date back.
    """
    kept = {day for day, saved in tries.items() if abs(saved.local_time.date() - day) <= _DAY}
    last = next((day for day in (today, today - _DAY, today + _DAY) if day in kept), today)
    while last + _DAY in kept:
        last += _DAY
    length = 0
    while last - length * _DAY in kept:
        length += 1
    return length


def command_for(day: date, game: str) -> str:
    return f"cardhall daily {game} --date {day.isoformat()}"


async def play_for(setup: Setup, coach: BotSpec, move_seconds: float) -> Outcome:
    """Plays a daily deal with the coach in the person's seat, and returns the outcome.

    The coach sees only that seat's cards. Raises BadInput if any bot fails.
    """
    setup = replace(setup, players=[coach, *setup.players[1:]])
    loop = GameLoop(setup.blank_record(), str(setup.deal))
    failures: list[Takeover] = []
    with closing(Opponents(setup.bots, move_seconds, failures.append)) as bots:
        for _view in loop.decisions():
            loop.apply(await bots.choose(loop.state, loop.rng()))
            if failures:
                raise BadInput("{name} failed.", name=setup.bots[failures[0].seat].name)
    assert loop.state.outcome
    return loop.state.outcome
