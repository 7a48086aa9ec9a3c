"""Runs a cup in its folder: it seats the people, has the bots' games played, and logs both.

A person's game is an ordinary `LiveGame`, whose save lies in the cup's folder. It ends in the
history like any other, and only from there comes into the cup's log. So whenever the program is
killed, the game is in at least one of the three.
"""

import asyncio
import shutil
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, suppress
from dataclasses import asdict, replace
from datetime import datetime
from pathlib import Path

from cardhall.engine import BadInput, Record
from cardhall.engine.core.errors import located
from cardhall.engine.core.messages import N_
from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.results.log import append_to_log, mend_log, read_log
from cardhall.tournaments.results.record_keys import Clocks, Labels
from cardhall.tournaments.running.executors import LocalExecutor
from cardhall.tournaments.running.runner import bot_of, job_of
from cardhall.tournaments.storage.folders import locked
from cardhall.tournaments.storage.paths import history_dir, saves_dir
from cardhall.tournaments.storage.writing import writing
from cardhall.tui.career.cups.cup import Cup, CupGame
from cardhall.tui.career.cups.plan import FILE, CupPlan
from cardhall.tui.live.game import LiveGame
from cardhall.tui.live.saves import SavedGame, SaveFile
from cardhall.tui.live.setup import Setup

_OPEN_ELSEWHERE = N_("This cup is open in another window.")


def read_cup(folder: Path) -> Cup:
    """Raises BadInput if it is damaged."""
    plan = CupPlan.load(folder)
    return Cup(plan, (record for _, record in read_log(folder / "games.jsonl", plan)))


def discard(folder: Path) -> None:
    """An unfinished game goes to the plain saves, so that giving up a cup erases no game."""
    with locked(folder, _OPEN_ELSEWHERE), writing(folder):
        for save in folder.glob("*-*.json"):
            saves_dir().mkdir(parents=True, exist_ok=True)
            shutil.move(save, saves_dir())
        (folder / FILE).unlink(missing_ok=True)
    shutil.rmtree(folder, ignore_errors=True)


class Organiser:
    """It keeps other windows out of the cup until it is closed."""

    def __init__(self, folder: Path) -> None:
        self.folder, self._log = folder, folder / "games.jsonl"
        self._begun: CupGame | None = None
        with ExitStack() as held:
            held.enter_context(locked(folder, _OPEN_ELSEWHERE))
            self.cup = read_cup(folder)
            mend_log(self._log)
            self.collect()
            self._executor = held.enter_context(closing(LocalExecutor(workers=1)))
            self._held = held.pop_all()

    def close(self) -> None:
        self._held.close()

    @property
    def is_in_a_game(self) -> bool:
        """Whether the people's next game has a save."""
        return bool((game := self.cup.next_game) and any(self._files(self.folder, game)))

    def seat(self, config: Config, report: Callable[[BadInput], None]) -> LiveGame:
        """The people's next game, where they left it. A damaged save is reported and passed over."""
        plan, game = self.cup.plan, self.cup.next_game
        assert game
        players = [
            plan.names[each]
            if each in plan.people
            else bot_of(plan.entrants[each], plan.game, config)
            for each in game.fixture.entrants
        ]
        setup = Setup(plan.game, plan.rules, players, game.fixture.seed(plan))
        self._begun = game
        name = f"{datetime.now():%Y-%m-%d-%H%M%S}-{self._tag(game)}.json"
        path = next(self._files(self.folder, game), self.folder / name)
        seen = any(self._files(history_dir(), game))
        if path.exists():
            try:
                saved = self._read(path, game, finished=False)
                actions, assisted = saved.record.actions, saved.stored.assisted
                return LiveGame(setup, actions, assisted=assisted, file=SaveFile(path))
            except BadInput as error:
                report(error)
        return LiveGame(setup, assisted=seen or path.exists(), file=SaveFile(path))

    def collect(self) -> None:
        """Logs the games that people have finished."""
        while (game := self.cup.next_game) and (record := self._finished(game)):
            for save in list(self._files(self.folder, game)):
                SaveFile(save).remove()
            keys = asdict(Labels.of(game.fixture)) | asdict(Clocks.at_zero(self.cup.plan.seats))
            self._note(replace(record, extra=keys))
        self._note_places()

    async def play_others(self, config: Config, ended: Callable[[], object]) -> None:
        """Plays the bots' games that are due, one at a time. Only one call may be under way."""
        plan = self.cup.plan
        while game := self.cup.due(self._begun):
            entrants = (plan.entrants[each] for each in game.fixture.entrants)
            bots = [bot_of(each, plan.game, config).packed(plan.game) for each in entrants]
            job = job_of(plan, game.fixture, bots, config.move_seconds)
            self._note(Record.from_json(await asyncio.wrap_future(self._executor.submit(job))))
            self._note_places()
            ended()

    def _note(self, record: Record) -> None:
        mend_log(self._log)  # a full disk may have cut the last line off
        append_to_log(self._log, record.to_json())
        self.cup.add(record)

    def _note_places(self) -> None:
        if (places := self.cup.progress.places) != self.cup.plan.places:
            replace(self.cup.plan, places=places).save(self.folder)
            self.cup.plan = replace(self.cup.plan, places=places)

    def _tag(self, game: CupGame) -> str:
        """The part of a file's name by which a game is found again."""
        return f"{self.cup.plan.game}-{game.fixture.seed(self.cup.plan):012x}"

    def _files(self, folder: Path, game: CupGame) -> Iterator[Path]:
        return iter(sorted(folder.glob(f"*-{self._tag(game)}*.json")))

    def _finished(self, game: CupGame) -> Record | None:
        for path in self._files(history_dir(), game):
            with suppress(BadInput):
                return self._read(path, game, finished=True).record
        return None

    def _read(self, path: Path, game: CupGame, *, finished: bool) -> SavedGame:
        plan, saved = self.cup.plan, SavedGame.read(path)
        names = [plan.names[each] for each in game.fixture.entrants]
        blank = Record(plan.game, game.fixture.seed(plan), names, saved.record.rules)
        found = replace(saved.record, actions=[], outcome=None, extra={})
        with located(path):
            is_over = saved.record.replay().outcome is not None
            if (found, dict(found.rules), is_over) != (blank, plan.rules, finished):
                raise BadInput("This is not the game that the cup is waiting for.")
        return saved
