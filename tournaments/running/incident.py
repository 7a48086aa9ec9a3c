"""A decision that went wrong, and the command that repeats it."""

import shlex
from dataclasses import dataclass
from pathlib import Path

from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import Record
from cardhall.tournaments.results.record_keys import game_id


@dataclass(frozen=True)
class Incident:
    folder: Path
    record: Record
    bot: BotSpec | None = None
    action: int | None = None
    """Its number, from 1. None is the record's forfeit."""

    def command(self, config_file: Path | None) -> str:
        words: list[object] = ["cardhall", *(["--config", config_file] if config_file else [])]
        words += ["bots", "debug", self.folder, "--game", game_id(self.record)]
        if self.action:
            words += ["--action", self.action]
        # By default the debugger takes the config's bot of the name that played.
        if self.bot and self.bot.origin not in ("", self.bot.name):
            words += ["--bot", self.bot.origin]
        return shlex.join(map(str, words))
