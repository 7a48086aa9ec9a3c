"""The files of a cup's game that has a person in it.

Such a game is an ordinary `LiveGame`, whose save lies in the cup's folder. When it ends it goes
into the history, and from there into the cup's log. So whenever the program is killed, the game is
in at least one of those three places.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from datetime import datetime
from pathlib import Path

from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import BadInput, Record
from cardhall.engine.core.errors import located
from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.results.record_keys import Clocks, Labels
from cardhall.tournaments.scheduling.schedule import Fixture
from cardhall.tournaments.storage.paths import history_dir
from cardhall.tui.career.cups.plan import CupPlan
from cardhall.tui.career.stored_games import as_of_now
from cardhall.tui.career.strengths import with_ratings
from cardhall.tui.live.game import LiveGame
from cardhall.tui.saves.save_file import SaveFile
from cardhall.tui.saves.saved_game import SavedGame
from cardhall.tui.seating.kind import Kind
from cardhall.tui.seating.setup import Setup


@dataclass(frozen=True)
class OwnGame:
    folder: Path
    plan: CupPlan
    fixture: Fixture

    @property
    def saves(self) -> list[Path]:
        """The game's save files. There is one while the game is under way, and otherwise none."""
        return self._files(self.folder)

    @property
    def is_in_history(self) -> bool:
        return bool(self._files(history_dir()))

    def open(self, players: Sequence[str | BotSpec], config: Config) -> LiveGame:
        """Deals the game, or goes on where it was left. Raises BadInput if its file is damaged."""
        plan, entrants = self.plan, self.fixture.entrants
        setup = Setup(
            plan.game,
            plan.rules,
            players,
            self.fixture.seed(plan),
            kind=Kind.CUP,
            owner=entrants.index(plan.owner) if plan.owner in entrants else None,
            wants_rating=plan.wants_rating,
        )
        if files := self.saves or self._files(history_dir()):
            saved = as_of_now(files[0], self._read(files[0], finished=False), config)
            return LiveGame.continued(saved, setup.bots, SaveFile(self.folder / files[0].name))
        name = f"{datetime.now():%Y-%m-%d-%H%M%S}-{self._tag}.json"
        return LiveGame(with_ratings(setup, config), file=SaveFile(self.folder / name))

    def finished(self) -> SavedGame | None:
        """Finds the finished game in the history."""
        for path in self._files(history_dir()):
            with suppress(BadInput):  # `open` says what is wrong with it
                return self._read(path, finished=True)
        return None

    def as_logged(self, saved: SavedGame) -> Record:
        """Returns a person's cup game as the log stores it: with its labels, and zero times."""
        keys = asdict(Labels.of(self.fixture)) | asdict(Clocks.at_zero(self.plan.seats))
        return replace(saved.record, extra=keys)

    def helped(self, saved: SavedGame) -> set[int]:
        """Returns the entrants who had help. Format 1 only says whether anybody had."""
        sitting = saved.sitting
        seats = sitting.people if sitting.format == 1 and sitting.assisted else sitting.helped
        return {entrant for seat, entrant in enumerate(self.fixture.entrants) if seat in seats}

    @property
    def _tag(self) -> str:
        """The part of a file's name that identifies this game: the kind of game and the deal."""
        return f"{self.plan.game}-{self.fixture.seed(self.plan):012x}"

    def _files(self, folder: Path) -> list[Path]:
        return sorted(folder.glob(f"*-{self._tag}*.json"))

    def _read(self, path: Path, *, finished: bool) -> SavedGame:
        plan, saved = self.plan, SavedGame.read(path)
        record, names = saved.record, [plan.names[number] for number in self.fixture.entrants]
        expected = plan.game, self.fixture.seed(plan), names, plan.rules, None
        found = record.game, record.seed, list(record.players), dict(record.rules), record.start
        with located(path):
            over = record.replay().outcome is not None, record.outcome is not None
            if found != expected or over != (finished, finished):
                raise BadInput("This is not the game that the cup is waiting for.")
        return saved
