"""The events of Oh, Pharao! docs/reference/engine.md lists their kinds and fields."""

from dataclasses import dataclass
from typing import Any

from cardhall.engine.core.protocol import Event
from cardhall.engine.games.pharao.cards import Card
from cardhall.engine.games.pharao.pyramid import Pyramid
from cardhall.engine.games.pharao.rules import SITES


@dataclass(frozen=True, slots=True)
class PharaoEvent(Event):
    cards: tuple[Card, ...] = ()
    other: int = -1
    site: int = -1
    value: int = 0
    pyramid: Pyramid | None = None
    wanted: Card | None = None

    def to_json(self) -> dict[str, Any]:
        return Event.to_json(self) | {
            "other": None if self.other < 0 else self.other,
            "site": None if self.site < 0 else SITES[self.site],
            "value": self.value or None,
        }
