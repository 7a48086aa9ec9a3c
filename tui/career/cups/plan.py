"""Who is in a cup, and by what rules: the content of cup.json."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, Self

from cardhall.engine import BadInput
from cardhall.engine.core.rng import Rng
from cardhall.engine.games import find_game
from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.scheduling.entrant import Entrant
from cardhall.tournaments.scheduling.plan import Plan
from cardhall.tournaments.storage import values
from cardhall.tournaments.storage.folders import new_folder
from cardhall.tournaments.storage.paths import cups_dir
from cardhall.tournaments.storage.reading import open_json, read_json
from cardhall.tournaments.storage.sections import key
from cardhall.tournaments.storage.writing import write_atomically
from cardhall.tui.career.ladder import rungs_of

FILE = "cup.json"
FIELD = 8
"""The most entrants: two groups of four."""
LEGS = (1, 2)
"""How often each table may meet: in a short cup, and in a long one."""
_PERSON = "person"
"""In place of a bot's strategy."""
_LEVELS = ("medium", "hard", "easy", "master", "hasty", "greedy", "lookahead")


def usual_bots(game: str, config: Config) -> list[str]:
    """The rivals, and then the levels. The last give up their places to friends."""
    fit = []
    for name in dict.fromkeys([*(rung.name for rung in rungs_of(game, config)), *_LEVELS]):
        with suppress(BadInput):
            fit += [bot.name for bot in config.resolve_bots(game, [name], {})]
    return fit[: FIELD - 1]


@dataclass(frozen=True, kw_only=True)
class CupPlan(Plan):
    newest_format: ClassVar[int] = 1

    places: list[int] = key(values.list_of(values.whole), factory=list)
    """The entrants, champion first, once it is over. It saves the shelf from reading every game."""
    redealt: list[str] = key(values.list_of(values.text), factory=list)
    """A game's id, for each time that its file was damaged and it got other cards."""

    @classmethod
    def draw(
        cls,
        game: str,
        config: Config,
        people: Sequence[str],
        bots: Sequence[str],
        *,
        legs: int = 1,
        seed: int | None = None,
    ) -> Self:
        """The seed decides the groups and every deal."""
        seed, seats = secrets.randbits(48) if seed is None else seed, find_game(game).usual_seats
        entrants = [Entrant(name=name, strategy=_PERSON, parameters={}) for name in people]
        entrants += [Entrant.of(bot, game) for bot in config.resolve_bots(game, bots, {})]
        Rng(seed).shuffle(entrants)
        groups, advance = _shape(len(entrants), seats)
        plan = cls(
            name="cup",
            kind="knockout",
            game=game,
            rules=dict(config.rules(game)),
            seats=seats,
            deals=legs,
            seed=seed,
            entrants=entrants,
            groups=groups,
            advance=advance,
        )
        plan.check()
        return plan

    @classmethod
    def load(cls, folder: Path) -> Self:
        with open_json(folder / FILE) as file:
            return cls.from_json(read_json(file))

    def save(self, folder: Path | None = None) -> Path:
        """In a new folder, unless one is given."""
        folder = folder or new_folder(cups_dir(), self.game)
        write_atomically(folder / FILE, self.to_text())
        return folder

    @property
    def rotates(self) -> bool:
        return False

    @property
    def people(self) -> list[int]:
        return [number for number, each in enumerate(self.entrants) if each.strategy == _PERSON]

    @property
    def you(self) -> int | None:
        """The only person, if there is just one."""
        return self.people[0] if len(self.people) == 1 else None

    @property
    def is_won(self) -> bool:
        """Whether a person has won it."""
        return bool(self.places) and self.places[0] in self.people

    def deal_key(self, deal: int, game_id: str) -> str:
        """Each game has cards of its own, since a person would remember them."""
        return f"{game_id}/{self.redealt.count(game_id)}"

    def check(self) -> None:
        field, fewest = len(self.entrants), self.seats + 1
        if not (self.people and fewest <= field <= FIELD):
            raise BadInput(
                "A cup needs {fewest} to {most} players, and a person among them.",
                fewest=fewest,
                most=FIELD,
            )
        if twice := [name for name in self.names if self.names.count(name) > 1]:
            raise BadInput("Two players are called {name}. Choose another name.", name=twice[0])
        super().check()
        shape = self.kind, self.seats, self.groups, self.advance
        seats, idle = (
            find_game(self.game).usual_seats,
            (self.tables, self.tie_deals, self.sprt_margin),
        )
        if (
            shape != ("knockout", seats, *_shape(field, seats))
            or any(idle)
            or self.deals not in LEGS
        ):
            raise BadInput("Its groups and games are not those of a cup.")
        if self.places and sorted(self.places) != list(range(field)):
            raise BadInput("Its places do not fit its players.")


def _shape(field: int, seats: int) -> tuple[int, int]:
    """How many groups there are, and how many go through from each."""
    return (2, 2) if field >= 2 * max(3, seats) else (1, seats)
