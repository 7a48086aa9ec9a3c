"""One game between bots, as data that can be sent to any worker."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from cardhall.ai.hosting.spec import BotSpec
from cardhall.tournaments.results.record_keys import Labels


@dataclass(frozen=True)
class GameJob:
    """All that it takes to play a game, on any machine."""

    game: str
    rules: Mapping[str, object]
    seed: int
    bots: Sequence[BotSpec]
    bot_key: str
    move_seconds: float
    labels: Labels | None = None
