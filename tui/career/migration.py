"""Works out the facts that a game of format 1 does not state.

Cardhall 0.2.0 derived the rating anew from the whole history each time. This module applies its
rules once more, so that the player keeps that rating. It leaves out only the games that clearly
were somebody else's.
"""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, timedelta
from functools import cache
from pathlib import Path

from cardhall.ai.protocol.parameters import Value
from cardhall.engine import BadInput, Record
from cardhall.engine.games import GAMES
from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.storage.paths import SHIPPED, cups_dir, history_dir, strengths_file
from cardhall.tui.career import format_1
from cardhall.tui.career.cups.cup import read_cup
from cardhall.tui.career.cups.plan import FILE
from cardhall.tui.career.strengths import Measurement
from cardhall.tui.saves.saved_game import SavedGame
from cardhall.tui.saves.sitting import FORMAT, Concession, Opponent, now
from cardhall.tui.seating.kind import Kind
from cardhall.tui.text.names import NO_NAME

_GRACE = timedelta(days=7)
_DAILY_HOSTS = ("Clover", "Puddle", "Rascal", "Bruno", "Vesper", "Minerva", "Rascal")
_CUP_GAME_FILE = re.compile(r"-[0-9a-f]{12}(-\d+)?\.json$")
_SECRET_DEALS = range(2**48, 2**64)
"""A hosted table drew a deal of 64 bits, a cup one of 48, and any other table a short one."""
_OWNERS_DEFAULT_NAMES = {NO_NAME, "Player 1", "Spieler 1", "Host", "Gastgeber"}
_FRIENDS_DEFAULT_NAME = re.compile(r"(Player|Spieler) [2-9]")
_LONGEST_HOST_NAME = 16


def migrate(games: Mapping[Path, SavedGame], config: Config) -> dict[Path, SavedGame]:
    """Returns those of the stored games that have format 1, in today's format. It writes nothing.

    `games` must be all of them, since one game can depend on the others.
    """
    old = {path: saved for path, saved in games.items() if saved.sitting.format == 1}
    owners, bots = _Owners(old, config), _OldBots(config)
    migrated, seen_deals = {}, set()
    for path, saved in sorted(old.items(), key=lambda item: (item[1].local_time, item[0].name)):
        record, sitting = saved.record, saved.sitting
        kind, owner = _kind_of(path, saved), owners.seat_in(path, saved)
        opponents = [
            None if parameters is None else bots.opponent(record.game, name, parameters)
            for name, parameters in zip(record.players, sitting.bots, strict=True)
        ]
        in_history, in_a_cup = path.parent == history_dir(), path.parent.parent == cups_dir()
        # A game in a cup could not lapse, so its seven days begin only now.
        time = now() if in_a_cup else sitting.time.astimezone(sitting.time.tzinfo)
        lapsed = not (in_history or in_a_cup) and saved.local_time < datetime.now() - _GRACE
        rated = (
            sitting.people == [owner]
            and not sitting.assisted
            and _has_standard_deal(record)
            and all(bot.rating is not None for bot in opponents if bot)
            and (record.game, record.seed) not in seen_deals
        )
        sitting = replace(
            sitting,
            format=FORMAT,
            time=time,
            kind=kind,
            owner=owner,
            opponents=opponents,
            rated=rated and bool(record.actions or not in_history),
            dealt=bool(record.actions),
            helped=sitting.people if sitting.assisted else [],
        )
        if not record.outcome and (in_history or lapsed):
            sitting = sitting.conceding(Concession.GIVEN_UP if in_history else Concession.LAPSED)
        if in_history or sitting.conceded:
            sitting = replace(sitting, number=0)
        if in_history or lapsed:
            seen_deals.add((record.game, record.seed))
        migrated[path] = SavedGame(record, sitting)
    return migrated


def _kind_of(path: Path, saved: SavedGame) -> Kind:
    """A game from the ladder left no trace of that, and so becomes a custom one."""
    if _CUP_GAME_FILE.search(path.name):
        return Kind.CUP
    if saved.record.seed in _SECRET_DEALS or path.with_suffix(".room").exists():
        return Kind.HOSTED
    return Kind.DAILY if saved.people == [0] and _is_daily(saved.record) else Kind.CUSTOM


def _is_daily(record: Record) -> bool:
    try:
        weekday = date.fromisoformat(str(record.seed)).weekday()
    except ValueError:
        return False
    hosts = [_DAILY_HOSTS[weekday - back] for back in range(GAMES[record.game].usual_seats - 1)]
    return record.players[1:] == hosts and _has_standard_deal(record)


def _has_standard_deal(record: Record) -> bool:
    rules = GAMES[record.game].rules
    return not record.start and rules.read(record.rules) == rules.read({})


class _Owners:
    """Tells which person in an old game was the owner."""

    def __init__(self, games: Mapping[Path, SavedGame], config: Config) -> None:
        self._own_name = own_name(config)
        self._names = {*_OWNERS_DEFAULT_NAMES, self._own_name, self._own_name[:_LONGEST_HOST_NAME]}
        self._names |= {
            saved.record.players[saved.people[0]]
            for path, saved in games.items()
            if len(saved.people) == 1 and _kind_of(path, saved) in (Kind.CUSTOM, Kind.DAILY)
        }
        self._by_cup_deal: dict[int, str] = {}
        for file in cups_dir().glob(f"*/{FILE}"):
            with suppress(BadInput):
                cup = read_cup(file.parent)
                owner = cup.plan.find_owner(self._own_name)
                name = "" if owner is None else cup.plan.names[owner]
                self._by_cup_deal |= {game.fixture.seed(cup.plan): name for game in cup.games}

    def seat_in(self, path: Path, saved: SavedGame) -> int | None:
        people = {saved.record.players[seat]: seat for seat in saved.people}
        if _kind_of(path, saved) == Kind.CUP and saved.record.seed in self._by_cup_deal:
            return people.get(self._by_cup_deal[saved.record.seed])
        for name, seat in people.items():
            if name in self._names or (len(people) == 1 and not self._is_a_friends(name)):
                return seat
        return None

    def _is_a_friends(self, name: str) -> bool:
        """The forms filled in the owner's name if there was one, so another name is a friend's."""
        return self._own_name != NO_NAME or bool(_FRIENDS_DEFAULT_NAME.fullmatch(name))


class _OldBots:
    """Tells what each bot in an old game was, and how it was rated.

    The game names the bot and lists its parameters, but does not say what its strategy was.
    """

    def __init__(self, config: Config) -> None:
        # A config that is given for one run must not decide what is stored for good.
        self._config = Config() if config.extra else config
        self._measurement = cache(_measurement)

    def opponent(self, game: str, name: str, parameters: Mapping[str, Value]) -> Opponent:
        measured = self._measurement(game)
        namesake_first = [bot for bot in (measured.get(name), *measured.values()) if bot]
        ratings: dict[str | None, int] = {}
        for bot in namesake_first:
            if bot.parameters == parameters:
                ratings.setdefault(bot.strategy, bot.rating)
        known = measured[name].strategy if name in measured else format_1.strategy_of(name)
        # Parameters that fit identify the bot, even if the config has redefined it since.
        is_known = parameters and known in ratings
        strategy = known if known and is_known else self._configured_strategy(name)
        return Opponent(
            strategy=strategy,
            fingerprint=format_1.fingerprint(game, strategy, parameters),
            rating=ratings.get(strategy),
        )

    def _configured_strategy(self, name: str) -> str:
        """Returns a bot's strategy by the config, or an empty text if the config lacks the bot."""
        config = self._config
        files = {
            *config.sources("bots", name, "strategy"),
            *config.sources("bots", name, "extends"),
        }
        if files <= {SHIPPED} and (shipped := format_1.strategy_of(name)):
            return shipped
        return str(config.bots.strategy_of(name)) if name in config.bots else ""


def _measurement(game: str) -> dict[str, format_1.Measured]:
    """The user's own figure for a rival took the place of the shipped one."""
    measured = format_1.measurement(game)
    with suppress(BadInput):
        for name, each in Measurement.load(strengths_file(game)).bots.items():
            measured[name] = format_1.Measured(each.strategy, each.parameters, each.rating)
    return measured


def own_name(config: Config) -> str:
    return str(config.merged.get("display", {}).get("name", NO_NAME))
