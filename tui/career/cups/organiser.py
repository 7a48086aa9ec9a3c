"""Runs a cup in its folder: it seats the people, has the bots' games played, and logs both."""

import asyncio
import shutil
from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path

from cardhall.engine import BadInput, Record
from cardhall.engine.core.errors import NewerFormat
from cardhall.engine.core.messages import N_
from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.results.log import append_to_log, flush_log, mend_log, read_log
from cardhall.tournaments.running.executors import LocalExecutor
from cardhall.tournaments.running.job import GameJob
from cardhall.tournaments.running.runner import bot_of
from cardhall.tournaments.storage import background
from cardhall.tournaments.storage.folders import locked
from cardhall.tournaments.storage.paths import saves_dir
from cardhall.tournaments.storage.writing import writing
from cardhall.tui.career.cups.cup import LOG, Cup, CupGame
from cardhall.tui.career.cups.own_game import OwnGame
from cardhall.tui.career.cups.plan import FILE, CupPlan
from cardhall.tui.career.cups.shelf import current_plan
from cardhall.tui.live.game import LiveGame
from cardhall.tui.saves.save_file import SaveFile
from cardhall.tui.saves.saved_game import read_each

_OPEN_ELSEWHERE = N_("This cup is open in another window.")


def discard(folder: Path) -> None:
    """Deletes a cup. An unfinished game goes to the plain saves, so that no game is erased."""
    background.wait()
    _refuse_newer_saves(folder)
    with locked(folder, _OPEN_ELSEWHERE), writing(folder):
        for save in folder.glob("*-*.json"):
            saves_dir().mkdir(parents=True, exist_ok=True)
            shutil.move(save, saves_dir())
        (folder / FILE).unlink(missing_ok=True)
    shutil.rmtree(folder, ignore_errors=True)


def _refuse_newer_saves(folder: Path) -> None:
    for _path, saved in read_each(folder.glob("*-*.json")):
        if isinstance(saved, NewerFormat):
            raise saved


class Organiser:
    """The manager of an open cup. It keeps other windows out until it is closed.

    The bots play while a person sits at a table, so their games are written in the background.
    """

    def __init__(self, folder: Path, config: Config) -> None:
        """Opens a cup. Raises BadInput if it is open elsewhere, or its plan is damaged."""
        self.folder, self._log = folder, folder / LOG
        self.damage: BadInput | None = None
        """What was wrong with the log, if it had to be set aside."""
        self._begun: CupGame | None = None
        with ExitStack() as held:
            held.enter_context(locked(folder, _OPEN_ELSEWHERE))
            held.callback(background.wait)
            _refuse_newer_saves(folder)
            plan = current_plan(folder, config)
            self.move_seconds = plan.move_seconds or config.move_seconds
            self.cup = Cup(plan, self._logged(plan))
            self.collect()
            self._executor = held.enter_context(closing(LocalExecutor(workers=1)))
            self._held = held.pop_all()

    def close(self) -> None:
        self._held.close()

    @property
    def is_in_a_game(self) -> bool:
        """Whether the people's next game has a save."""
        return bool((game := self.cup.next_game) and self._own(game).saves)

    def seat(self, config: Config, report: Callable[[BadInput], object]) -> LiveGame:
        """Opens the people's next game. A damaged one is reported, and dealt anew."""
        plan, game = self.cup.plan, self.cup.next_game
        assert game
        players = [
            plan.names[number]
            if number in plan.people
            else bot_of(plan.entrants[number], plan.game, config)
            for number in game.fixture.entrants
        ]
        self._begun = game
        background.wait()
        try:
            return self._own(game).open(players, config)
        except NewerFormat:
            raise
        except BadInput as error:
            self._amend(replace(plan, redealt=[*plan.redealt, game.fixture.id]))
            report(error)
            return self._own(game).open(players, config)

    def collect(self) -> None:
        """Logs the games that people have finished, and notes the places once the cup is over."""
        background.wait()
        while (game := self.cup.next_game) and (saved := self._own(game).finished()):
            own, plan = self._own(game), self.cup.plan
            for save in own.saves:
                SaveFile(save).remove()
            self._amend(replace(plan, helped=sorted({*plan.helped, *own.helped(saved)})))
            self._append(own.as_logged(saved))
            self.cup.add(own.as_logged(saved))
        if places := self.cup.progress.places:
            self._amend(replace(self.cup.plan, places=places))

    async def play_others(self, config: Config, ended: Callable[[], object]) -> None:
        """Plays the bots' games that are due, one at a time. Only one call may be under way."""
        while game := self.cup.due(self._begun):
            plan = self.cup.plan
            entrants = (plan.entrants[number] for number in game.fixture.entrants)
            bots = [bot_of(entrant, plan.game, config).packed(plan.game) for entrant in entrants]
            job = GameJob.of(plan, game.fixture, bots, self.move_seconds)
            record = Record.from_json(await asyncio.wrap_future(self._executor.submit(job)))
            await background.run(self._append, record)
            self.cup.add(record)
            if not self.cup.next_game or self._own(self.cup.next_game).is_in_history:
                self.collect()
            ended()

    def _logged(self, plan: CupPlan) -> list[Record]:
        """Reads the log. A damaged one is set aside from its first bad line on.

        That loses no game. The people's are collected from the history again, and the bots play
        theirs again from the same seeds.
        """
        records = []
        try:
            for _place, record in read_log(self._log, plan):
                records.append(record)
        except NewerFormat:
            raise
        except BadInput as error:
            self.damage = error
            with writing(self._log):
                self._log.replace(self._log.with_suffix(".damaged"))
            for record in records:
                append_to_log(self._log, record.to_json())
        return records

    def _own(self, game: CupGame) -> OwnGame:
        return OwnGame(self.folder, self.cup.plan, game.fixture)

    def _append(self, record: Record) -> None:
        mend_log(self._log)  # a kill or a full disk may have cut the last line off
        append_to_log(self._log, record.to_json())
        flush_log(self._log)

    def _amend(self, plan: CupPlan) -> None:
        if plan != self.cup.plan:
            plan.save(self.folder)
            self.cup.plan = plan
