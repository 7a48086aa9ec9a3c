"""How strong each rival is, and how it plays, as a tournament has measured it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Self

from cardhall.ai.games import TACTICS
from cardhall.ai.protocol.parameters import Value
from cardhall.engine import BadInput, Record
from cardhall.engine.core.fields import Fields
from cardhall.engine.core.messages import N_
from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.storage import values
from cardhall.tournaments.storage.paths import strengths_file
from cardhall.tournaments.storage.reading import open_json, read_json
from cardhall.tournaments.storage.sections import Section, key

if TYPE_CHECKING:
    from cardhall.tournaments.results.report import Report

FORMAT = 1
GREEDY_RATING = 1000
"""`greedy` never changes, so it fixes the scale."""
_TIMES = values.number(lambda n: n >= 0, N_("{key} should be a number from 0, not {given}."))


@dataclass(frozen=True, kw_only=True)
class Strength(Section):
    strategy: str = key(values.text)
    parameters: dict[str, Value] = key(values.table_of(values.scalar))
    rating: int = key(values.whole_between(-10_000, 10_000))
    margin: int = key(values.whole)
    """Half the width of the rating's 95% interval."""
    games: int = key(values.count)
    habits: dict[str, float] = key(values.table_of(_TIMES))
    """How often in a game it shows each."""


@dataclass(frozen=True, kw_only=True)
class Measurement(Section):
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
        """Of a finished round-robin in which `greedy` has played."""
        entrants, habits = result.plan.entrants, _count_habits(records)
        anchor = next(e for e in result.standings if entrants[e.entrant].strategy == "greedy")
        return cls(
            bots={
                each.bot: Strength(
                    strategy=str(config.bots.strategy_of(each.bot)),
                    parameters=dict(entrants[each.entrant].parameters),
                    rating=round(GREEDY_RATING + each.rating - anchor.rating),
                    margin=round((each.rating_interval[1] - each.rating_interval[0]) / 2),
                    games=each.games,
                    habits={k: round(n / each.games, 2) for k, n in habits[each.bot].items()},
                )
                for each in reversed(result.standings)
            }
        )


class Strengths:
    """The shipped measurement of a game, under the user's own if there is one."""

    def __init__(self, game: str, config: Config) -> None:
        self._game, self._bots = game, config.bots
        self._measured: dict[str, Strength] = {}
        self.problem: BadInput | None = None
        """Why the user's own is passed over."""
        shipped = Path(__file__).with_name("measured") / f"{game}.json"
        for path in filter(Path.exists, [shipped, strengths_file(game)]):
            try:
                self._measured |= Measurement.load(path).bots
            except BadInput as error:
                self.problem = error

    def of(self, name: str, parameters: Mapping[str, Value] | None = None) -> Strength | None:
        """Of a bot as the config has it, or as it once played. Any equal bot's will do."""
        if name not in self._bots or (parameters is None and self._bots.problem(name)):
            return None
        strategy = self._bots.strategy_of(name)
        if parameters is None:
            parameters = self._bots.get(name).values(self._game)
        same = (
            each
            for each in filter(None, [self._measured.get(name), *self._measured.values()])
            if (each.strategy, each.parameters) == (strategy, parameters)
        )
        return next(same, None)


def _count_habits(records: Iterable[Record]) -> Mapping[str, Counter[str]]:
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for record in records:
        state = record.opening()
        for notation in record.actions:
            view, action = state.view(state.to_move), state.parse(notation)
            for habit in TACTICS[record.game].habits:
                counts[record.players[state.to_move]][habit.name] += habit.shows(view, action)
            state.apply(action)
    return counts
