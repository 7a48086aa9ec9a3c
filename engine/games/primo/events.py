"""The events of Primo. docs/reference/engine.md lists their kinds and fields."""

from dataclasses import dataclass
from typing import Any

from cardhall.engine.core.protocol import Event
from cardhall.engine.games.primo.cards import Card
from cardhall.engine.games.primo.rules import SLOTS


@dataclass(frozen=True, slots=True)
class PrimoEvent(Event):
    cards: tuple[Card, ...] = ()
    row: int = -1
    source: int = -1

    def to_json(self) -> dict[str, Any]:
        rows = {"row": self.row, "source": self.source}
        return Event.to_json(self) | {key: None if n < 0 else SLOTS[n] for key, n in rows.items()}
