"""Runs a tournament: hands out its games, and logs each as it comes back."""

import os
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import closing
from dataclasses import dataclass
from itertools import islice
from typing import Protocol, Self

from cardhall.ai.built_in import BUILT_IN
from cardhall.ai.spec import BotSpec
from cardhall.engine import BadInput, Record
from cardhall.engine.errors import located
from cardhall.engine.games import find_game
from cardhall.tournaments.config import Config
from cardhall.tournaments.course import Course
from cardhall.tournaments.folder import Folder
from cardhall.tournaments.match import Match
from cardhall.tournaments.plan import Plan, draw_up
from cardhall.tournaments.referee import LocalHall, RecordData
from cardhall.tournaments.schedule import Fixture, deal_seed
from cardhall.tournaments.settings import Settings

_POLL_SECONDS = 0.05


class Hall(Protocol):
    """Somewhere to play matches."""

    @property
    def capacity(self) -> int: ...
    def submit(self, match: Match) -> "Future[RecordData]": ...
    def close(self) -> None: ...


class Watcher:
    """Follows a run from the run's own thread. Another thread may set `stop`."""

    def __init__(self) -> None:
        self.stop = threading.Event()

    def stage_began(self, course: Course) -> None:
        """At the start, and whenever results have decided what is played next."""

    def game_ended(self, record: Record) -> None:
        """After the game is logged and counted."""


@dataclass(frozen=True)
class Tournament:
    plan: Plan
    bots: Sequence[BotSpec]
    move_seconds: float

    @classmethod
    def set_up(
        cls,
        config: Config,
        name: str,
        settings: Settings,
        tuning: Mapping[str, Mapping[str, object]] | None = None,
    ) -> Self:
        bots = config.line_up(find_game(settings.game).name, settings.bots, tuning or {})
        plan = draw_up(name, settings, bots, config.rules(settings.game, settings.rules))
        return cls(plan, bots, settings.move_seconds or config.move_seconds)

    @classmethod
    def take_up(cls, config: Config, plan: Plan) -> Self:
        """Goes on with a stored plan. A plug-in's code comes from the config, never the plan."""
        bots = []
        for entrant in plan.entrants:
            with located(entrant.name):
                built_in = entrant.strategy in BUILT_IN
                bot = (
                    BotSpec(entrant.name, entrant.strategy)
                    if built_in
                    else config.bot(entrant.name)
                )
                bots.append(bot.tuned(plan.game, entrant.parameters))
        return cls(plan.with_bots(bots), bots, config.move_seconds)

    def run(
        self,
        folder: Folder,
        watcher: Watcher | None = None,
        *,
        workers: int | None = None,
        cluster: str | None = None,
    ) -> Course:
        """Plays every game that the folder lacks, unless stopped."""
        with closing(open_hall(workers, cluster)) as hall:
            return self.run_in(hall, folder, watcher or Watcher())

    def run_in(self, hall: Hall, folder: Folder, watcher: Watcher) -> Course:
        with folder.claim(self.plan) as (results, log):
            course = Course(self.plan, results)
            while course.played < course.total and not watcher.stop.is_set():
                watcher.stage_began(course)
                for data in _play_all(
                    hall, map(self._match, course.fixtures()), watcher.stop.is_set
                ):
                    log(data)
                    record = Record.from_json(data)
                    results.add(record)
                    watcher.game_ended(record)
                course = course.again()
        return course

    def _match(self, fixture: Fixture) -> Match:
        plan, entrants = self.plan, fixture.entrants
        return Match(
            game=plan.game,
            rules=plan.rules,
            seed=deal_seed(plan.seed, fixture.deal),
            bots=[self.bots[each] for each in entrants],
            bot_key=f"{plan.seed}/{fixture.id}",
            move_seconds=self.move_seconds,
            labels={
                "id": fixture.id,
                "round": fixture.round,
                "deal": fixture.deal,
                "rotation": fixture.rotation,
                "entrants": list(entrants),
            },
        )


def _play_all(
    hall: Hall, matches: Iterator[Match], stopped: Callable[[], bool]
) -> Iterator[RecordData]:
    running: set[Future[RecordData]] = set()
    while not stopped():
        # Twice the capacity keeps every worker fed, and no more keeps memory flat.
        room = max(0, 2 * hall.capacity - len(running))
        running |= {hall.submit(match) for match in islice(matches, room)}
        if not running:
            return
        done, running = wait(running, _POLL_SECONDS, FIRST_COMPLETED)
        yield from (future.result() for future in done)
    yield from (each.result() for each in running if each.done() and not each.exception())


def open_hall(workers: int | None, cluster: str | None) -> Hall:
    if workers and cluster:
        raise BadInput("--workers is for this machine; a cluster uses all the workers that it has.")
    if cluster is None:
        usable = getattr(os, "sched_getaffinity", None)
        return LocalHall(workers or (len(usable(0)) if usable else os.cpu_count() or 1))
    try:
        from cardhall.tournaments.cluster import ClusterHall
    except ImportError as error:
        raise BadInput('A cluster needs the extra: pip install ".[cluster]" in a clone.') from error
    return ClusterHall(cluster)
