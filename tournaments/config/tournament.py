"""What a person asks of a tournament, in a `[tournaments.NAME]` table, by flags or in the app."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from cardhall.engine.core.messages import N_
from cardhall.tournaments.storage.sections import ANY_CASE, Number, Section, Whole

MAX_DEALS = 1_000_000
Kind = Literal["round-robin", "knockout", "duel"]
Deals = Annotated[Whole, Field(ge=1, le=MAX_DEALS)]
Count = Annotated[Whole, Field(ge=1)]
Seconds = Annotated[Number, Field(gt=0)]
Margin = Annotated[Number, Field(gt=0, lt=0.5)]


def _sample_size(value: object) -> object:
    if str(value).lower() == "all":
        return "all"
    if not str(value).isdecimal() or int(str(value)) < 1:
        raise ValueError(N_('{key} should be "all" or a whole number from 1, not {given}.'))
    return int(str(value))


class TournamentConfig(Section):
    """None leaves the choice to `make_plan`."""

    game: str
    bots: list[str]
    kind: Annotated[Kind, ANY_CASE] = "round-robin"
    seats: Whole | None = None
    deals: Deals | None = None
    seed: Whole = 1
    rules: dict[str, Any] = Field(default_factory=dict)
    tables: Annotated[int | Literal["all"], BeforeValidator(_sample_size)] | None = None
    groups: Count | None = None
    advance: Count | None = None
    tie_deals: Deals | None = None
    sprt: bool = False
    sprt_margin: Margin | None = None
    move_seconds: Seconds | None = None
