"""What can happen in Primo. docs/engine.md lists the kinds."""

from dataclasses import dataclass

from cardhall.engine.core.protocol import Event
from cardhall.engine.games.primo.cards import Card


@dataclass(frozen=True, slots=True)
class PrimoEvent(Event):
    cards: tuple[Card, ...] = ()
    row: int = -1
    source: int = -1
