"""What can happen in Oh, Pharao! docs/engine.md lists the kinds."""

from dataclasses import dataclass

from cardhall.engine.pharao.cards import Card
from cardhall.engine.pharao.pyramid import Pyramid
from cardhall.engine.protocol import Event


@dataclass(frozen=True, slots=True)
class PharaoEvent(Event):
    cards: tuple[Card, ...] = ()
    other: int = -1
    site: int = -1
    value: int = 0
    pyramid: Pyramid | None = None
