"""Stores each rival's rating and habits, as a tournament has measured them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Self

from cardhall.ai.bots import WITH_WEIGHTS
from cardhall.ai.games import TACTICS
from cardhall.ai.protocol.parameters import Value
from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import BadInput, Record
from cardhall.engine.core.fields import Fields
from cardhall.engine.core.messages import N_
from cardhall.engine.core.values import number
from cardhall.engine.records import walk
from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.storage import values
from cardhall.tournaments.storage.paths import strengths_file
from cardhall.tournaments.storage.reading import open_json, read_json
from cardhall.tournaments.storage.sections import Section, key
from cardhall.tournaments.storage.writing import write_atomically
from cardhall.tui.career import format_1
from cardhall.tui.saves.sitting import RATING
from cardhall.tui.seating.setup import Setup

if TYPE_CHECKING:
    from cardhall.tournaments.results.report import Report

FORMAT = 2
GREEDY_RATING = 1000
"""The rating of `greedy`. That bot never changes, so it fixes the scale for all others."""
_TIMES = values.of_type(number(low=0))


@dataclass(frozen=True, kw_only=True)
class Strength(Section):
    """The measured rating and habits of one bot, with what identifies the bot."""

    strategy: str = key(values.text)
    parameters: dict[str, Value] = key(values.table_of(values.scalar))
    fingerprint: str | None = key(values.text, None)
    """A checksum of the bot's code and weights. Format 1 does not have it."""
    rating: int = key(RATING)
    margin: int = key(values.whole)
    """Half the width of the 95% interval of the bot's rating."""
    games: int = key(values.count)
    habits: dict[str, float] = key(values.table_of(_TIMES))
    """For each habit, how often the bot shows it in a game."""

    def is_of(self, bot: BotSpec, game: str) -> bool:
        """Tells whether this bot is the one that was measured, under whatever name."""
        # The file of weights may have moved, and the fingerprint covers its content.
        movable = {"weights": ""} if bot.family in WITH_WEIGHTS else {}
        same_parameters = self.parameters | movable == bot.values(game) | movable
        return same_parameters and self.fingerprint == bot.fingerprint(game)


@dataclass(frozen=True, kw_only=True)
class Measurement(Section):
    """The strengths of all the bots that played in one tournament, as stored in a file."""

    format: int = key(values.whole, FORMAT)
    bots: dict[str, Strength] = key(values.table_of(Strength.reader))

    @classmethod
    def load(cls, path: Path) -> Self:
        with open_json(path) as file:
            data = read_json(file)
            Fields(data, N_("The measurement")).check_format(FORMAT)
            return cls.read(data)

    @classmethod
    def of(cls, result: "Report", records: Iterable[Record], config: Config) -> Self:
        """Makes the measurement from a finished round-robin, in which `greedy` must have played."""
        entrants, habits = result.plan.entrants, _count_habits(records)
        greedy = next(row for row in result.standings if entrants[row.entrant].strategy == "greedy")
        return cls(
            bots={
                standing.bot: Strength(
                    strategy=str(config.bots.strategy_of(standing.bot)),
                    parameters=dict(entrants[standing.entrant].parameters),
                    fingerprint=config.bot(standing.bot).fingerprint(result.plan.game),
                    rating=round(GREEDY_RATING + standing.rating - greedy.rating),
                    margin=round((standing.rating_interval[1] - standing.rating_interval[0]) / 2),
                    games=standing.games,
                    habits={
                        habit: round(times / standing.games, 2)
                        for habit, times in habits[standing.bot].items()
                    },
                )
                for standing in reversed(result.standings)
            }
        )


class Strengths:
    """The measured strengths of a game's bots.

    The user's own measurement overrides the shipped one.
    """

    def __init__(self, game: str, config: Config) -> None:
        self._game = game
        self._measurements: list[Measurement] = []
        self.problem: BadInput | None = None
        """The reason why the user's own measurement cannot be used, if there is one."""
        try:
            if strengths_file(game).exists():
                self._measurements.append(_own_measurement(game, config))
        except BadInput as error:
            self.problem = error
        if (shipped := Path(__file__).with_name("measured") / f"{game}.json").exists():
            self._measurements.append(Measurement.load(shipped))

    def of(self, bot: BotSpec) -> Strength | None:
        """Finds the bot's strength, if it has been measured exactly as it is now."""
        for measurement in self._measurements:
            namesake_first = [measurement.bots.get(bot.name), *measurement.bots.values()]
            with suppress(BadInput):  # a bot whose weights cannot be read has no strength
                for strength in filter(None, namesake_first):
                    if strength.is_of(bot, self._game):
                        return strength
        return None


def with_ratings(setup: Setup, config: Config) -> Setup:
    """Returns a setup with each bot's current rating, which its game then keeps for good."""
    strengths = Strengths(setup.game, config)
    measured = {bot.name: strengths.of(bot) for bot in setup.bots.values()}
    return replace(
        setup, ratings={name: strength.rating for name, strength in measured.items() if strength}
    )


def _own_measurement(game: str, config: Config) -> Measurement:
    """Reads the user's measurement, and migrates one of format 1 by adding the fingerprints."""
    stored = Measurement.load(strengths_file(game))
    bots = {
        name: replace(
            strength, fingerprint=strength.fingerprint or _fingerprint(name, strength, game, config)
        )
        for name, strength in stored.bots.items()
    }
    migrated = Measurement(bots=bots)
    if migrated != stored:
        with suppress(BadInput):  # in a read-only folder, it is migrated each time
            write_atomically(strengths_file(game), migrated.to_text())
    return migrated


def _fingerprint(name: str, strength: Strength, game: str, config: Config) -> str | None:
    """Works out the fingerprint of a bot in a measurement of format 1, or returns None.

    For a user's own code, it has to assume that today's version is the one that was measured.
    """
    if released := format_1.fingerprint(game, strength.strategy, strength.parameters):
        return released
    with suppress(BadInput):
        if config.bots.strategy_of(name) == strength.strategy:
            return config.bot(name).tuned(game, strength.parameters).fingerprint(game)
    return None


def _count_habits(records: Iterable[Record]) -> Mapping[str, Counter[str]]:
    """Counts how often each bot showed each habit in these games."""
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for record in records:
        for step in walk(record.opening(), record.actions):
            seat = step.state.to_move
            view = step.state.view(seat)
            for habit in TACTICS[record.game].habits:
                counts[record.players[seat]][habit.name] += int(habit.shows(view, step.action))
    return counts
