"""The settings that a person gives a tournament, in the config, by flags or in the app."""

from dataclasses import dataclass
from typing import Any, Literal

from cardhall.engine.core.messages import N_, Message
from cardhall.engine.core.values import ValueType, as_number, spell, whole
from cardhall.tournaments.storage import values
from cardhall.tournaments.storage.sections import Section, key


def _as_positive(given: object) -> float | None:
    value = as_number(given)
    return value if value is not None and value > 0 else None


MAX_DEALS = 1_000_000
USUAL_MOVE_SECONDS = 60.0
USUAL_SEED = 1
KINDS = ("round-robin", "knockout", "duel")
DEALS = values.whole_between(1, MAX_DEALS)
TIME_LIMIT = ValueType(_as_positive, Message("a finite number above 0"))
SECONDS = values.of_type(TIME_LIMIT)
MARGIN = values.number(
    lambda n: 0 < n < 0.5, N_("{key} must be a number between 0 and 0.5, not {given}.")
)
_TABLES = values.reader(
    lambda given: "all" if spell(given) == "all" else whole(low=1).convert(given),
    N_('{key} must be "all" or a whole number from 1, not {given}.'),
)


@dataclass(frozen=True, kw_only=True)
class TournamentConfig(Section):
    """A tournament's settings as a person gave them. `make_plan` fills in those that are None."""

    game: str = key(values.text)
    bots: list[str] = key(values.list_of(values.text))
    kind: str = key(values.one_of(*KINDS), "round-robin")
    seats: int | None = key(values.whole, None)
    deals: int | None = key(DEALS, None)
    seed: int | None = key(values.whole, None)
    rules: dict[str, Any] = key(values.table, factory=dict)
    tables: int | Literal["all"] | None = key(_TABLES, None)
    groups: int | None = key(values.count, None)
    advance: int | None = key(values.count, None)
    tie_deals: int | None = key(DEALS, None)
    sprt: bool = key(values.switch, False)
    sprt_margin: float | None = key(MARGIN, None)
    move_seconds: float | None = key(SECONDS, None)
    game_seconds: float | None = key(SECONDS, None)


def usual_game_seconds(move_seconds: float) -> float:
    """Returns the time bank for a game: ten minutes, or ten actions' time if that is more."""
    return 10 * max(USUAL_MOVE_SECONDS, move_seconds)
