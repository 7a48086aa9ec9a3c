"""Stores a tournament's bots, and tells whether a bot has changed since it was stored."""

from dataclasses import dataclass
from pathlib import PurePath
from typing import Self

from cardhall.ai.bots import WITH_WEIGHTS, revision_of
from cardhall.ai.protocol.parameters import Value
from cardhall.ai.workers.spec import BotSpec
from cardhall.engine.core.messages import Message
from cardhall.tournaments.storage import values
from cardhall.tournaments.storage.sections import Section, key


@dataclass(frozen=True, kw_only=True)
class Entrant(Section):
    """A bot as a tournament's plan stores it. Reading an entrant never imports its code."""

    name: str = key(values.text)
    strategy: str = key(values.text)
    parameters: dict[str, Value] = key(values.table_of(values.scalar))
    source_sha256: str | None = key(values.text, None)
    """The checksum of a plug-in's own file and of the bot's weights, if it has either."""
    helpers_sha256: str | None = key(values.text, None)
    """The checksum of the helper files that a plug-in imports. Older folders do not have it."""
    data_sha256: str | None = key(values.text, None)
    """The checksum of all other files of a plug-in or program. Older folders do not have it."""
    revision: int = key(values.whole_between(1, 1_000_000), 1)
    """The version of the built-in strategy that the bot uses or extends."""
    trusted: bool | None = key(values.switch, None)
    """Whether a plug-in or program plays without guards. Older folders do not say."""

    @classmethod
    def of(cls, bot: BotSpec, game: str) -> Self:
        return cls(
            name=bot.name,
            # The folder is left out, so that a plug-in can be moved.
            strategy=PurePath(bot.strategy).name,
            parameters=bot.values(game),
            source_sha256=bot.checksum(game),
            helpers_sha256=bot.helpers_checksum(),
            data_sha256=bot.data_checksum(game),
            revision=revision_of(bot.family, game),
            trusted=bot.entry.trusted if bot.entry else None,
        )

    def differences(self, stored: "Entrant") -> list[Message]:
        """Lists how this bot differs from a `stored` one of the same name."""
        if self.revision != stored.revision:
            return [Message("{bot} plays differently in this version of Cardhall", bot=self.name)]
        found = differing(self._settings(), stored._settings(), f"{self.name}.")
        if not self.has_files_of(stored):
            found.append(Message("the source or weights of {bot} changed", bot=self.name))
        if stored.trusted is not None and self.trusted is not None:
            found += differing(
                {"trusted": self.trusted}, {"trusted": stored.trusted}, f"{self.name}."
            )
        return found

    def has_files_of(self, stored: "Entrant") -> bool:
        """Tells whether this bot has the code and files of a stored one, as far as is known."""
        return (
            (self.revision, self.source_sha256) == (stored.revision, stored.source_sha256)
            and stored.helpers_sha256 in (None, self.helpers_sha256)
            and stored.data_sha256 in (None, self.data_sha256)
        )

    def is_same(self, stored: "Entrant") -> bool:
        return self.name == stored.name and not self.differences(stored)

    def _settings(self) -> dict[str, object]:
        settings: dict[str, object] = {**self.parameters, "strategy": self.strategy}
        if self.strategy in WITH_WEIGHTS:
            settings.pop("weights", None)  # the file may move, and the checksum covers its content
        return settings


def differing(here: dict[str, object], there: dict[str, object], prefix: str = "") -> list[Message]:
    """Returns a message for each key whose value `here` differs from the stored one `there`."""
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
