"""Games on disk. Each is a record with one more key, `sitting`, in a file of its own."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import Self

from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import BadInput, Record
from cardhall.engine.core.errors import located
from cardhall.engine.games import find_game
from cardhall.tournaments.storage import background
from cardhall.tournaments.storage.paths import history_dir, unfinished_games
from cardhall.tournaments.storage.reading import open_json, read_json
from cardhall.tournaments.storage.records import to_line, to_record
from cardhall.tournaments.storage.writing import write_atomically
from cardhall.tui.saves.sitting import Sitting
from cardhall.tui.seating.kind import Kind
from cardhall.tui.seating.match import Match
from cardhall.tui.seating.setup import Setup


@dataclass(frozen=True)
class SavedGame:
    record: Record
    sitting: Sitting

    @classmethod
    def read(cls, path: Path) -> Self:
        """Reads a game without replaying it, which would be slow for a whole history."""
        background.wait()
        return cls._read(path)

    @classmethod
    def _read(cls, path: Path) -> Self:
        with open_json(path) as file:
            record = to_record(read_json(file))
            with located("sitting"):
                sitting = Sitting.from_record(record)
            find_game(record.game).check_seats(len(record.players))
            winners = set(record.outcome.winners) if record.outcome else {0}
            if not winners or not winners <= set(range(len(record.players))):
                raise BadInput("Its winners are not among its seats.")
            return cls(record, sitting)

    def write(self, path: Path) -> None:
        """Writes the game. Until it is over, other users of the machine cannot read its seed."""
        record = replace(self.record, extra={"sitting": self.sitting.to_json()})
        write_atomically(path, to_line(record.to_json()), private=not record.outcome)

    @property
    def local_time(self) -> datetime:
        """The time of the last action, by the clock of the place where it was played."""
        return self.sitting.time.replace(tzinfo=None)

    @property
    def order(self) -> tuple[int, datetime]:
        """A key that sorts results from old to new."""
        return self.sitting.number or 0, self.local_time

    @property
    def people(self) -> list[int]:
        return self.sitting.people

    @property
    def you(self) -> int | None:
        """The seat that the screens call "you": the owner's, if no other person played."""
        if len(self.people) != 1:
            return None
        return self.people[0] if self.sitting.format == 1 else self.sitting.owner

    @property
    def bot_names(self) -> list[str]:
        return [name for seat, name in enumerate(self.record.players) if seat not in self.people]

    def setup(self, bots: Mapping[int, BotSpec]) -> Setup:
        """Seats the people again, with these bots in the other seats."""
        record, sitting = self.record, self.sitting
        seated = zip(record.players, sitting.opponents, strict=False)
        return Setup(
            record.game,
            record.rules,
            [bots.get(seat, name) for seat, name in enumerate(record.players)],
            record.seed,
            Match(sitting.deals, sitting.earlier),
            record.start,
            kind=Kind(sitting.kind),
            owner=sitting.owner,
            ratings={name: bot.rating for name, bot in seated if bot and bot.rating is not None},
            wants_rating=sitting.rated,
        )


Listed = tuple[Path, SavedGame | BadInput]
"""A file, with its game or the reason why it cannot be read."""


def you_in(record: Record) -> int | None:
    """Returns the seat to call "you", if the record comes from the saves or the history."""
    with suppress(BadInput):
        return SavedGame(record, Sitting.from_record(record)).you
    return None


def stand_in_steps(record: Record) -> frozenset[int]:
    """Returns the steps that stand-ins took, if the record is from the saves or the history."""
    with suppress(BadInput):
        return Sitting.from_record(record).stand_in_steps
    return frozenset()


def read_each(paths: Iterable[Path]) -> Iterator[Listed]:
    background.wait()
    for path in paths:
        try:
            yield path, SavedGame._read(path)
        except BadInput as error:
            yield path, error


def read_all(folder: Path, most: int | None = None) -> list[Listed]:
    """Lists a folder's games, newest first, and then its files that cannot be read.

    With `most`, only the files of that many games are read: those that began last.
    """
    background.wait()
    listed = list(read_each(sorted(folder.glob("*.json"), reverse=True)[:most]))
    good = [(path, saved) for path, saved in listed if isinstance(saved, SavedGame)]
    bad = [(path, error) for path, error in listed if isinstance(error, BadInput)]
    return [*sorted(good, key=lambda entry: entry[1].order, reverse=True), *bad]


def every_game() -> dict[Path, SavedGame]:
    """Reads the history, and then the unfinished games. It skips files that cannot be read."""
    background.wait()
    listed = read_each([*sorted(history_dir().glob("*.json")), *sorted(unfinished_games())])
    return {path: saved for path, saved in listed if isinstance(saved, SavedGame)}


def seen_before(game: str, deal: int) -> bool:
    """Tells whether any stored game was played on this deal."""
    records = (saved.record for saved in every_game().values())
    return any((record.game, record.seed) == (game, deal) for record in records)
