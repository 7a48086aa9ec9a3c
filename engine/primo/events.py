"""What can happen in Primo. docs/engine.md lists the kinds."""

from dataclasses import dataclass

from cardhall.engine.primo.cards import Card
from cardhall.engine.protocol import Event


@dataclass(frozen=True, slots=True)
class PrimoEvent(Event):
    cards: tuple[Card, ...] = ()
    row: int = -1
    source: int = -1
