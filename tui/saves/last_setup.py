"""The table that the player last set up, from which Again and New game start."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Self

from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import BadInput
from cardhall.engine.core.errors import NewerFormat
from cardhall.engine.core.fields import Fields
from cardhall.engine.core.messages import N_
from cardhall.engine.games import GAMES
from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.storage import background, values
from cardhall.tournaments.storage.paths import last_setup_file
from cardhall.tournaments.storage.reading import open_json, read_json
from cardhall.tournaments.storage.sections import Section, key
from cardhall.tournaments.storage.writing import write_atomically
from cardhall.tui.seating.match import Match
from cardhall.tui.seating.setup import Setup, random_deal

FORMAT = 1


@dataclass(frozen=True, kw_only=True)
class _StoredSetup(Section):
    format: int = key(values.whole, FORMAT)
    players: list[str] = key(values.list_of(values.text))
    people: list[int] = key(values.list_of(values.whole))
    """The seats of the people. The other players are bots of the config."""
    owner: int | None = key(values.whole, None)
    rules: dict[str, Any] = key(values.table)
    deals: int = key(values.count)
    wants_rating: bool = key(values.switch)

    @classmethod
    def load(cls, game: str) -> Self:
        background.wait()
        with open_json(last_setup_file(game)) as file:
            data = read_json(file)
            Fields(data, N_("The setup")).check_format(FORMAT)
            return cls.read(data)

    def save(self, game: str) -> None:
        try:
            self.load(game)
        except NewerFormat:
            return
        except BadInput:
            pass  # there is no earlier setup, or none that could be used
        write_atomically(last_setup_file(game), self.to_text())


def remember_setup(setup: Setup) -> None:
    """Stores a table that the player has chosen, turned so that the first person starts.

    A failure goes unreported here, since the game's own save fails too and says why.
    """
    setup = setup.starting_with(
        min(setup.people, default=0) if setup.owner is None else setup.owner
    )
    stored = _StoredSetup(
        players=setup.blank_record().players,
        people=setup.people,
        owner=setup.owner,
        rules=dict(setup.rules),
        deals=setup.match.deals,
        wants_rating=setup.wants_rating,
    )
    background.submit(stored.save, setup.game)


def last_setup(game: str, config: Config, own_name: str) -> Setup | None:
    """Sets up the table that the player last chose, with a fresh deal.

    Returns None if there is no such table, or if one of its bots cannot play.
    """
    with suppress(BadInput):
        stored = _StoredSetup.load(game)
        GAMES[game].check_seats(len(stored.players))
        players: list[str | BotSpec] = [
            name if seat in stored.people else config.resolve_bots(game, [name], {})[0]
            for seat, name in enumerate(stored.players)
        ]
        people = [seat for seat, player in enumerate(players) if isinstance(player, str)]
        if len(people) == 1:
            players[people[0]] = own_name
        return Setup(
            game,
            GAMES[game].rules.read(stored.rules),
            players,
            random_deal(players),
            Match(stored.deals),
            owner=stored.owner if stored.owner in people else None,
            wants_rating=stored.wants_rating,
        )
    return None
