"""Describes a bot's decision that went wrong, and writes the command that repeats it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import Record
from cardhall.engine.records import Fault
from cardhall.tournaments.results.record_keys import game_id
from cardhall.tournaments.storage import shell


@dataclass(frozen=True)
class Incident:
    """A decision of a bot that went wrong, in a game that is stored in `folder`."""

    folder: Path
    record: Record
    bot: BotSpec | None = None
    action: int | None = None
    """The number of the action, from 1, or None for the record's first forfeit."""
    fault: Fault | None = None

    @classmethod
    def of_forfeit(
        cls, folder: Path, record: Record, fault: Fault, bot: BotSpec | None = None
    ) -> Self:
        is_first = fault.step is None or fault == record.fault
        return cls(folder, record, bot, None if is_first else (fault.step or 0) + 1, fault)

    def command(self, config_file: Path | None) -> str:
        """Returns the `cardhall bots debug` command that runs this decision again."""
        words: list[object] = ["cardhall", *(["--config", config_file] if config_file else [])]
        words += ["bots", "debug", self.folder, "--id", game_id(self.record)]
        if self.action:
            words += ["--action", self.action]
        # Without --code, the debugger looks the bot up in the config by its name in the game.
        if self.bot and self.bot.origin not in ("", self.bot.name):
            words += ["--code", self.bot.origin]
        return shell.join(map(str, words))
