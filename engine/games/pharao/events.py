"""What can happen in Oh, Pharao! docs/engine.md lists the kinds."""

from dataclasses import dataclass

from cardhall.engine.core.protocol import Event
from cardhall.engine.games.pharao.cards import Card
from cardhall.engine.games.pharao.pyramid import Pyramid


@dataclass(frozen=True, slots=True)
class PharaoEvent(Event):
    cards: tuple[Card, ...] = ()
    other: int = -1
    site: int = -1
    value: int = 0
    pyramid: Pyramid | None = None
