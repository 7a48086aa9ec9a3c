"""Compares how one game plays under several settings of its rules.

Each setting has two tournaments, in folders of their own. In self-play, copies of one bot show each
seat's advantage, the length of a game and how it ends. A duel of a stronger bot against a weaker
one shows how much skill counts.
"""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple, Self

from cardhall.ai.games import TACTICS
from cardhall.ai.protocol.parameters import Value
from cardhall.ai.workers.spec import BotSpec
from cardhall.engine.core.errors import unknown
from cardhall.engine.core.options import PRESETS, Rules
from cardhall.engine.core.protocol import Game
from cardhall.engine.core.values import as_whole, spell
from cardhall.engine.games import find_game
from cardhall.tournaments.config.tournament import TournamentConfig
from cardhall.tournaments.experiments.comparison import Comparison, Estimate
from cardhall.tournaments.experiments.variation import (
    Axes,
    Setting,
    name_of,
    read_axes,
    settings_of,
)
from cardhall.tournaments.export.formats import Rows
from cardhall.tournaments.results.folder import Folder
from cardhall.tournaments.results.progress import Progress, total_games
from cardhall.tournaments.results.ratings import seat_intervals
from cardhall.tournaments.running.executors import Executor
from cardhall.tournaments.running.runner import Tournament
from cardhall.tournaments.running.watcher import Watcher
from cardhall.tournaments.scheduling.plan import make_plan

_USUAL_MINUTES = 2
_FEWEST_DEALS = 100
"""The fewest deals that a study plays by default. Fewer say little about a seat's advantage."""
_FORFEIT = "forfeit"


class StudyRun(NamedTuple):
    """The two tournaments that a study plays for one setting of the rules."""

    values: Setting
    self_play: Tournament
    duel: Tournament

    def folders(self, path: Path) -> Iterator[tuple[Tournament, Folder]]:
        home = path / name_of(self.values).replace(" ", "")
        yield self.self_play, Folder(home / "self-play")
        yield self.duel, Folder(home / "skill")


@dataclass(frozen=True)
class StudyRow:
    """The results of a study for one setting of the rules."""

    values: Setting
    rules: Mapping[str, object]
    deals: int
    seats: list[Estimate]
    """Each seat's share of the wins in self-play."""
    turns: Estimate
    turns_range: tuple[int, int]
    endings: dict[str, float]
    shared_wins: float
    skill: Estimate
    """The stronger bot's share of the wins, alone among copies of the weaker bot."""
    skill_games: int
    faults: int

    @classmethod
    def of(cls, values: Setting, self_play: Progress, duel: Progress) -> Self:
        results, stages, skill = self_play.results, self_play.stages, Comparison.of(duel)
        assert skill
        games, wins = results.games, list(results.seat_wins(stages).values())
        turns = [game.turns for game in games]
        endings = Counter(_FORFEIT if game.fault else game.ending for game in games)
        shares = map(fmean, zip(*wins, strict=True))
        return cls(
            values=values,
            rules=self_play.plan.rules,
            deals=len(games),
            seats=list(map(Estimate, shares, seat_intervals(wins))),
            turns=Estimate.of(turns, min(turns), max(turns)),
            turns_range=(min(turns), max(turns)),
            endings={ending: count / len(games) for ending, count in sorted(endings.items())},
            shared_wins=fmean(len(game.outcome.winners) > 1 and not game.fault for game in games),
            skill=skill.win_share(0),
            skill_games=duel.played,
            faults=sum(bool(game.fault) for game in [*games, *duel.results.games]),
        )

    @property
    def par(self) -> float:
        return 1 / len(self.seats)

    def to_json(self) -> dict[str, Any]:
        return {
            **{key: getattr(self, key) for key in ("values", "rules", "deals", "par")},
            "seat_win_share": [share.value for share in self.seats],
            "seat_win_share_intervals": [share.interval for share in self.seats],
            **self.turns.to_json("mean_turns"),
            **{key: getattr(self, key) for key in ("turns_range", "endings", "shared_wins")},
            **self.skill.to_json("skill_win_share"),
            **{key: getattr(self, key) for key in ("skill_games", "faults")},
        }


@dataclass(frozen=True)
class Study:
    """A planned study: the options that vary, and the tournaments for each combination of them."""

    axes: Axes
    runs: list[StudyRun]

    @classmethod
    def set_up(
        cls,
        settings: TournamentConfig,
        rules: Callable[[Mapping[str, object]], Rules],
        bots: Sequence[BotSpec],
        vary: Sequence[str],
    ) -> Self:
        """Plans a study of the options in `vary`, each of which is written like `KEY=A,B`.

        Without any, it has the one setting that the rules give.

        `bots` has the bot for self-play, a stronger bot and a weaker one. `rules` makes the full
        rules from one setting's options.
        """
        (bot, *pair), game = bots, find_game(settings.game)
        axes = read_axes(vary, partial(_read, game)) if vary else {}
        compared, runs = settings_of(axes), []
        usual = _USUAL_MINUTES * TACTICS[game.name].games_a_minute // len(compared)
        deals = settings.deals or max(_FEWEST_DEALS, usual)
        for values in compared:
            options = dict(values)
            seats = as_whole(options.pop("seats", settings.seats))
            duel = make_plan(
                "study", replace(settings, kind="duel", seats=seats), pair, rules(options)
            )
            alone = replace(duel.with_bots([bot]), kind="self-play", deals=deals)
            duel = replace(duel, deals=math.ceil(deals / duel.seats))
            runs.append(StudyRun(values, Tournament(alone, [bot]), Tournament(duel, pair)))
        return cls(axes, runs)

    @property
    def games(self) -> int:
        return sum(
            total_games(run.self_play.plan) + total_games(run.duel.plan) for run in self.runs
        )

    def run(self, path: Path, executor: Executor, watcher: Watcher) -> list[StudyRow] | None:
        """Plays all of the study's tournaments, and returns its rows, or None if it was stopped."""
        # Check every folder first, so that nothing is written into another study's.
        for run in self.runs:
            for tournament, folder in run.folders(path):
                folder.check(tournament.plan)
        rows = []
        for run in self.runs:
            played = [
                tournament.run_in(executor, at, watcher) for tournament, at in run.folders(path)
            ]
            if watcher.stop.is_set():
                return None
            rows.append(StudyRow.of(run.values, *played))
        return rows


def to_rows(rows: Sequence[StudyRow]) -> Rows:
    """Yields the rows of a study's CSV file, the header first."""
    seats, endings = max(len(row.seats) for row in rows), endings_of(rows)
    by_seat = [f"seat_{seat}_win_share" for seat in range(seats)]
    figures = (Estimate.columns(key) for key in ["mean_turns", "skill_win_share", *by_seat])
    ends = [f"ending_{ending}".replace(" ", "_") for ending in endings]
    yield [*rows[0].values, "deals", "faults", "shared_wins", *ends, *chain(*figures)]
    for row in rows:
        shares = [row.shared_wins, *(row.endings.get(ending, 0.0) for ending in endings)]
        cells = chain(*(estimate.cells() for estimate in [row.turns, row.skill, *row.seats]))
        yield [
            *(*row.values.values(), row.deals, row.faults),
            *(round(share, 4) for share in shares),
            *cells,
            *[""] * 3 * (seats - len(row.seats)),
        ]


def endings_of(rows: Sequence[StudyRow]) -> list[str]:
    return sorted({ending for row in rows for ending in row.endings})


def _read(game: Game, key: str, text: str) -> tuple[str, Value]:
    name, options = spell(key), game.rules.options()
    if name == "seats":
        seats = as_whole(text)
        game.check_seats(text if seats is None else seats)
        return name, seats or 0
    if name == "preset":
        if spell(text) not in PRESETS:
            raise unknown("Unknown preset {name!r}.", text, PRESETS)
        return name, spell(text)
    if name not in options:
        raise unknown("Unknown rule {name!r}.", key, ["preset", "seats", *options])
    return name, options[name].read(name, text)
