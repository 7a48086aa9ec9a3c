"""Describes one game between bots, as data that can be sent to any worker."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from cardhall.ai.workers.spec import BotSpec
from cardhall.tournaments.results.record_keys import Labels
from cardhall.tournaments.scheduling.plan import Plan
from cardhall.tournaments.scheduling.schedule import Fixture, bot_key


@dataclass(frozen=True)
class GameJob:
    """All that a worker on any machine needs in order to play one game."""

    game: str
    rules: Mapping[str, object]
    seed: int
    bots: Sequence[BotSpec]
    bot_key: str
    """The text that seeds the bots' random generators in this game."""
    move_seconds: float
    game_seconds: float | None = None
    """Each seat's time bank, or None if only `move_seconds` limits it."""
    labels: Labels | None = None
    retired_seats: tuple[int, ...] = ()
    fresh_bot_seat: int | None = None
    """A seat whose bot is created again for each decision, to test whether it keeps state."""

    @classmethod
    def of(
        cls, plan: Plan, fixture: Fixture, seated: Sequence[BotSpec], move_seconds: float
    ) -> Self:
        fixture = fixture.as_logged(plan)
        return cls(
            game=plan.game,
            rules=plan.rules,
            seed=fixture.seed(plan),
            bots=seated,
            bot_key=bot_key(plan.seed, fixture.id),
            move_seconds=move_seconds,
            game_seconds=plan.game_seconds,
            labels=Labels.of(fixture),
        )
