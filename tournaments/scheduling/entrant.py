"""A bot as a tournament stores it, and what makes it another bot."""

from dataclasses import dataclass
from pathlib import PurePath
from typing import Self

from cardhall.ai.bots import WITH_WEIGHTS
from cardhall.ai.protocol.parameters import Value
from cardhall.ai.workers.spec import BotSpec
from cardhall.engine.core.messages import Message
from cardhall.tournaments.storage import values
from cardhall.tournaments.storage.sections import Section, key


@dataclass(frozen=True, kw_only=True)
class Entrant(Section):
    """A bot as data. Reading one never imports its code."""

    name: str = key(values.text)
    strategy: str = key(values.text)
    parameters: dict[str, Value] = key(values.table_of(values.scalar))
    source_sha256: str | None = key(values.text, None)
    """Of a plug-in's own file, and of the weights."""
    helpers_sha256: str | None = key(values.text, None)
    """Of the files beside a plug-in that it imports. Older folders do not have it."""

    @classmethod
    def of(cls, bot: BotSpec, game: str) -> Self:
        return cls(
            name=bot.name,
            strategy=PurePath(bot.strategy).name,  # a plug-in may move; its source may not change
            parameters=bot.values(game),
            source_sha256=bot.checksum(game),
            helpers_sha256=bot.helpers_checksum(),
        )

    def differences(self, stored: "Entrant") -> list[Message]:
        """Why the games of `stored`, which has the same name, are not this bot's."""
        found = differing(self._settings(), stored._settings(), f"{self.name}.")
        other_helpers = stored.helpers_sha256 not in (None, self.helpers_sha256)
        if other_helpers or self.source_sha256 != stored.source_sha256:
            found.append(Message("the source or weights of {bot} changed", bot=self.name))
        return found

    def is_same(self, stored: "Entrant") -> bool:
        return self.name == stored.name and not self.differences(stored)

    def _settings(self) -> dict[str, object]:
        settings: dict[str, object] = {**self.parameters, "strategy": self.strategy}
        if self.strategy in WITH_WEIGHTS:
            settings.pop("weights", None)  # the file may move, and the checksum covers its content
        return settings


def differing(here: dict[str, object], there: dict[str, object], prefix: str = "") -> list[Message]:
    return [
        Message(
            "{key} is {there!r} there, not {here!r}",
            key=prefix + name,
            there=there.get(name),
            here=here.get(name),
        )
        for name in there | here
        if here.get(name) != there.get(name)
    ]
