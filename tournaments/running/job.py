"""One game between bots, as data that can be sent to any worker."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass

from cardhall.ai.hosting.spec import BotSpec
from cardhall.engine import Record
from cardhall.tournaments.results.record_keys import Clocks, Labels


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

    def blank_record(self) -> Record:
        names = [bot.name for bot in self.bots]
        extra = (asdict(self.labels) if self.labels else {}) | asdict(Clocks.at_zero(len(names)))
        return Record(self.game, self.seed, names, self.rules, extra=extra)
