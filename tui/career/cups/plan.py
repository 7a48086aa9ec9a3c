"""Who is in a cup, and by what rules: the content of cup.json."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, Self

from cardhall.engine import BadInput
from cardhall.engine.core.rng import Rng
from cardhall.engine.games import find_game
from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.scheduling.entrant import Entrant
from cardhall.tournaments.scheduling.plan import Plan
from cardhall.tournaments.storage import background, values
from cardhall.tournaments.storage.folders import new_folder
from cardhall.tournaments.storage.paths import cups_dir
from cardhall.tournaments.storage.reading import open_json, read_json
from cardhall.tournaments.storage.sections import key
from cardhall.tournaments.storage.writing import write_atomically

FILE = "cup.json"
FIELD = 8
"""The most entrants that a cup can have, which makes two groups of four."""
LEGS = (1, 2)
"""How many times the same players meet in a short cup, and in a long one."""
_PERSON = "person"
"""The value of an entrant's `strategy` that marks it as a person."""


@dataclass(frozen=True, kw_only=True)
class CupPlan(Plan):
    newest_format: ClassVar[int] = 2

    places: list[int] = key(values.list_of(values.whole), factory=list)
    """The final ranking of the entrants, champion first. It is empty until the cup is over."""
    redealt: list[str] = key(values.list_of(values.text), factory=list)
    """The ids of the games that were dealt anew because their file was damaged, once per time."""
    owner: int | None = key(values.whole, None)
    """The entrant whose data folder this is. The other people are friends."""
    wants_rating: bool = key(values.switch, True)
    """Whether the owner's games against bots are rated."""
    helped: list[int] = key(values.list_of(values.whole), factory=list)
    """The entrants who had help in at least one game."""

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
        owner: int | None = 0,
        wants_rating: bool = True,
    ) -> Self:
        """Makes a new cup, and draws its groups by lot.

        The seed decides the groups and every deal. `owner` is an index into `people`.
        """
        seed, seats = secrets.randbits(48) if seed is None else seed, find_game(game).usual_seats
        entrants = [Entrant(name=name, strategy=_PERSON, parameters={}) for name in people]
        entrants += [Entrant.of(bot, game) for bot in config.resolve_bots(game, bots, {})]
        order = _drawn_order(seed, len(entrants))
        groups, advance = _shape(len(entrants), seats)
        plan = cls(
            format=cls.newest_format,
            name="cup",
            kind="knockout",
            game=game,
            rules=dict(config.rules(game)),
            seats=seats,
            deals=legs,
            seed=seed,
            entrants=[entrants[entry] for entry in order],
            owner=None if owner is None else order.index(owner),
            wants_rating=wants_rating,
            groups=groups,
            advance=advance,
            move_seconds=config.move_seconds,
        )
        plan.check()
        return plan

    @classmethod
    def load(cls, folder: Path) -> Self:
        background.wait()
        with open_json(folder / FILE) as file:
            return cls.from_json(read_json(file))

    def save(self, folder: Path | None = None) -> Path:
        """Writes the plan and returns its folder, which is a new one unless `folder` is given."""
        folder = folder or new_folder(cups_dir(), self.game)
        write_atomically(folder / FILE, self.to_text())
        return folder

    def find_owner(self, own_name: str) -> int | None:
        """Returns the owner. A cup of format 1 did not store one.

        There it is the person with the name in the settings, or else the one entered first.
        """
        if self.format > 1:
            return self.owner
        order = _drawn_order(self.seed, len(self.entrants))
        return min(self.people, key=lambda person: (self.names[person] != own_name, order[person]))

    @property
    def rotates(self) -> bool:
        return False

    @property
    def people(self) -> list[int]:
        return [
            number for number, entrant in enumerate(self.entrants) if entrant.strategy == _PERSON
        ]

    @property
    def you(self) -> int | None:
        """The entrant whom the screens call "you": the only person, if there is just one."""
        return self.people[0] if len(self.people) == 1 else None

    @property
    def is_won(self) -> bool:
        """Whether a person, and not a bot, has won the cup."""
        return bool(self.places) and self.places[0] in self.people

    @property
    def is_won_with_help(self) -> bool:
        return self.is_won and self.places[0] in self.helped

    def deal_key(self, deal: int, game_id: str) -> str:
        """Gives each game cards of its own, since a person would remember a repeated deal."""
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
        if self.owner not in (None, *self.people):
            raise BadInput("Its owner is not among its people.")


def _drawn_order(seed: int, field: int) -> list[int]:
    """Returns, for each entrant after the draw, its place on the list of entries."""
    order = list(range(field))
    Rng(seed).shuffle(order)
    return order


def _shape(field: int, seats: int) -> tuple[int, int]:
    """Returns the number of groups, and how many entrants go through from each."""
    return (2, 2) if field >= 2 * max(3, seats) else (1, seats)
