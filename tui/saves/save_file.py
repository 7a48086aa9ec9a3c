"""The file of a game in progress, which moves to the history when the game ends."""

import secrets
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Self

from filelock import FileLock, Timeout

from cardhall.engine import BadInput
from cardhall.tournaments.storage import background, busy_files
from cardhall.tournaments.storage.paths import history_dir, saves_dir
from cardhall.tournaments.storage.writing import writing
from cardhall.tui.saves.saved_game import SavedGame, every_game
from cardhall.tui.saves.sitting import Concession


class SaveFile:
    """The file is locked while a table has it open, so that no other window changes it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.room_file = path.with_suffix(".room")
        """A hosted game's code and guests. They are secret, so they stay out of its record."""
        self._lock_file = path.with_suffix(".lock")
        self._lock = FileLock(self._lock_file, timeout=0, thread_local=False)
        self._queued: Future[None] | None = None
        self._number: int | None = None

    @classmethod
    def new(cls, game: str) -> Self:
        name = f"{datetime.now():%Y-%m-%d-%H%M%S}-{game}-{secrets.token_hex(3)}.json"
        return cls(saves_dir() / name)

    # These methods serve a table. They leave the disk to the background writer, and never wait.

    def keep(self, game: SavedGame, next_deal: SavedGame | None = None) -> None:
        """Saves a game. A finished one goes into the history, and `next_deal` takes its place."""
        if self._queued:
            self._queued.cancel()  # on a slow disk, only the newest version is worth writing
        self._queued = background.submit(self._keep, game, next_deal)

    async def problem(self) -> BadInput | None:
        """Awaits the latest save, and returns the reason if it failed."""
        while self._queued and not self._queued.done():
            await background.run(lambda: None)
        try:
            if self._queued:
                self._queued.result()
        except BadInput as error:
            return error
        return None

    def release(self) -> None:
        background.submit(self._lock.release)

    # These methods wait for the disk, and raise BadInput.

    def claim(self) -> None:
        background.wait()
        try:
            if not self._lock.is_locked:
                self._lock.acquire()
        except Timeout:
            raise BadInput("This game is open in another window.") from None
        except OSError:
            pass  # a read-only folder: the game can be played, and writing says what is wrong

    def write(self, game: SavedGame) -> SavedGame:
        """Writes an unfinished game, and returns it as it was written."""
        self.claim()
        game = self._numbered(game) if game.sitting.conceded else game
        game.write(self.path)
        return game

    def give_up(self, game: SavedGame) -> None:
        """Moves an unfinished game to the history, where it shows that its deal has been seen."""
        self.claim()
        if game.sitting.dealt:
            self._file_away(replace(game, sitting=game.sitting.conceding(Concession.GIVEN_UP)))
        self.remove()

    def remove(self) -> None:
        self.claim()
        with writing(self.path):
            busy_files.delete(self.path)
            busy_files.delete(self.room_file)
        self._lock.release()
        with suppress(OSError):
            self._lock_file.unlink()

    def history_file(self, game: SavedGame) -> Path:
        """Names the game's file in the history. Finishing the same deal again would reuse it."""
        return history_dir() / f"{self.path.stem}-{len(game.sitting.earlier) + 1}.json"

    def _keep(self, game: SavedGame, next_deal: SavedGame | None) -> None:
        if not game.record.outcome:
            self.write(game)
            return
        self._file_away(game)
        if next_deal:
            self.write(next_deal)
        else:
            self.remove()

    def _file_away(self, game: SavedGame) -> None:
        self._numbered(game).write(self.history_file(game))

    def _numbered(self, game: SavedGame) -> SavedGame:
        """Gives a result its place after all others, unless it has a place already."""
        if game.sitting.number is not None:
            return game
        if self._number is None:
            numbers = (saved.sitting.number or 0 for saved in every_game().values())
            self._number = max(numbers, default=0) + 1
        return replace(game, sitting=replace(game.sitting, number=self._number))
