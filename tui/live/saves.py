"""Games on disk. Each is a record with one more key, `sitting`, in a file of its own."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import Self

from filelock import FileLock, Timeout

from cardhall.ai.hosting.spec import BotSpec
from cardhall.ai.protocol.parameters import Value
from cardhall.engine import BadInput, Record
from cardhall.engine.core.errors import located
from cardhall.engine.games import find_game
from cardhall.tournaments.storage import values
from cardhall.tournaments.storage.paths import history_dir, saves_dir
from cardhall.tournaments.storage.reading import open_json, read_json
from cardhall.tournaments.storage.records import to_line, to_record
from cardhall.tournaments.storage.sections import Section, key
from cardhall.tournaments.storage.writing import write_atomically, writing
from cardhall.tui.live.match import Match
from cardhall.tui.live.setup import Setup


@dataclass(frozen=True, kw_only=True)
class SavedSetup(Section):
    """What a record alone does not say about a game at the table."""

    bots: list[dict[str, Value] | None] = key(
        values.list_of(values.or_null(values.table_of(values.scalar)))
    )
    """By seat, a bot's parameters, or None for a person."""
    deals: int = key(values.count)
    earlier: list[list[int]] = key(values.list_of(values.list_of(values.whole)))
    assisted: bool = key(values.switch)
    time: datetime = key(values.time)


@dataclass(frozen=True)
class SavedGame:
    record: Record
    stored: SavedSetup

    @classmethod
    def of(cls, setup: Setup, record: Record, *, assisted: bool) -> Self:
        players = setup.players
        stored = SavedSetup(
            bots=[None if isinstance(each, str) else each.values(setup.game) for each in players],
            deals=setup.match.deals,
            earlier=[list(scores) for scores in setup.match.earlier],
            assisted=assisted,
            time=datetime.now().replace(microsecond=0),
        )
        return cls(record, stored)

    @classmethod
    def read(cls, path: Path) -> Self:
        """Checks the outline only: replaying a whole history would be slow."""
        with open_json(path) as file:
            record = to_record(read_json(file))
            with located("sitting"):
                stored = SavedSetup.read(record.extra.get("sitting"))
                if {len(stored.bots), *map(len, stored.earlier)} != {len(record.players)}:
                    raise BadInput("Its seats differ from the record's.")
            find_game(record.game).check_seats(len(record.players))
            winners = set(record.outcome.winners) if record.outcome else {0}
            if not winners or not winners <= set(range(len(record.players))):
                raise BadInput("Its winners are not among its seats.")
            return cls(record, stored)

    def write(self, path: Path) -> None:
        """Until the game is over its seed is a secret, even from the machine's other users."""
        record = replace(
            self.record,
            extra={"sitting": asdict(self.stored) | {"time": self.stored.time.isoformat()}},
        )
        write_atomically(path, to_line(record.to_json()), private=not record.outcome)

    @property
    def time(self) -> datetime:
        """Of its last action, by the clock of the place where it was played."""
        return self.stored.time.replace(tzinfo=None)

    @property
    def people(self) -> list[int]:
        return [seat for seat, bot in enumerate(self.stored.bots) if bot is None]

    @property
    def you(self) -> int | None:
        """The seat of the only person, if there is just one."""
        return self.people[0] if len(self.people) == 1 else None

    @property
    def bot_names(self) -> list[str]:
        return [name for seat, name in enumerate(self.record.players) if seat not in self.people]

    def setup(self, find_bot: Callable[[str], BotSpec]) -> Setup:
        """A bot's code comes from `find_bot`, and so from the config, never from the file."""
        record, stored, players = self.record, self.stored, list[str | BotSpec]()
        for name, parameters in zip(record.players, stored.bots, strict=True):
            player = name if parameters is None else find_bot(name)
            if parameters and isinstance(player, BotSpec) and player.name == name:
                with suppress(BadInput):  # the bot has since lost one of those parameters
                    player = player.tuned(record.game, parameters)
            players.append(player)
        return Setup(
            record.game,
            record.rules,
            players,
            record.seed,
            Match(stored.deals, stored.earlier),
            record.start,
        )


def you_in(record: Record) -> int | None:
    """The seat of the only person in a record from the saves or the history."""
    with suppress(BadInput):
        stored = SavedSetup.read(record.extra.get("sitting"))
        if len(stored.bots) == len(record.players):
            return SavedGame(record, stored).you
    return None


class SaveFile:
    """The file of a game in progress. It is locked while a table has it open."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.room_file = path.with_suffix(".room")
        """A hosted game's code and guests. They are secret, so they stay out of its record."""
        self._lock_file = path.with_suffix(".lock")
        self._lock = FileLock(self._lock_file, timeout=0, thread_local=False)

    @classmethod
    def new(cls, game: str) -> Self:
        name = f"{datetime.now():%Y-%m-%d-%H%M%S}-{game}-{secrets.token_hex(3)}.json"
        return cls(saves_dir() / name)

    def claim(self) -> None:
        try:
            if not self._lock.is_locked:
                self._lock.acquire()
        except Timeout:
            raise BadInput("This game is open in another window.") from None
        except OSError:
            pass  # a read-only folder: the game can be played, and writing says what is wrong

    def release(self) -> None:
        self._lock.release()

    def keep(self, game: SavedGame, following: Setup | None) -> None:
        """A finished game, which `following` comes after, goes into the history instead."""
        if following is None:
            self._write(game)
            return
        self.file_away(game)
        if following.match.earlier:
            self._write(SavedGame.of(following, following.blank_record(), assisted=False))
        else:
            self.remove()

    def file_away(self, game: SavedGame) -> None:
        """In the history, under a name that finishing the same deal again would reuse."""
        game.write(history_dir() / f"{self.path.stem}-{len(game.stored.earlier) + 1}.json")

    def _write(self, game: SavedGame) -> None:
        self.claim()
        game.write(self.path)

    def remove(self) -> None:
        self.claim()
        with writing(self.path):
            self.path.unlink(missing_ok=True)
            self.room_file.unlink(missing_ok=True)
        self.release()
        with suppress(OSError):
            self._lock_file.unlink()


def read_all(
    folder: Path, most: int | None = None, game: str = ""
) -> list[tuple[Path, SavedGame | BadInput]]:
    """Each game in a folder, newest first; and last each file that cannot be read, with why.

    With `most`, only so many files are read: those of the games that began last. With
    `game`, only that game's are listed.
    """
    good, bad = list[tuple[Path, SavedGame]](), list[tuple[Path, BadInput]]()
    for path in sorted(folder.glob("*.json"), key=str, reverse=True)[:most]:
        try:
            if game in ("", (saved := SavedGame.read(path)).record.game):
                good.append((path, saved))
        except BadInput as error:
            bad.append((path, error))
    return [*sorted(good, key=lambda each: each[1].time, reverse=True), *bad]


def readable_games(folder: Path, game: str) -> list[SavedGame]:
    """Newest first."""
    return [each for _path, each in read_all(folder, game=game) if isinstance(each, SavedGame)]
