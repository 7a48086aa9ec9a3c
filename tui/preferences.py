"""The `[display]` section of the config."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from cardhall.ai.games import TACTICS
from cardhall.ai.hosting.spec import BotSpec
from cardhall.engine.core.messages import N_
from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.storage import values
from cardhall.tournaments.storage.sections import Section, key
from cardhall.tui.text.names import NO_NAME

LONGEST_NAME = 40
_BOTS = ("opponent", "coach")
_NAME = values.reader(
    lambda given: given if isinstance(given, str) and 0 < len(given) <= LONGEST_NAME else None,
    N_("{key} should be text of 1 to {most} characters, not {given}."),
    most=LONGEST_NAME,
)
_PACE = values.number(
    lambda n: 0 <= n <= 10, N_("{key} should be a number from 0 to 10, not {given}.")
)


@dataclass(frozen=True, kw_only=True)
class Preferences(Section):
    theme: str = key(values.one_of("dark", "light", "contrast"), "dark")
    card_size: str = key(values.one_of("small", "medium", "large"), "large")
    animations: str = key(values.one_of("off", "fast", "normal", "slow"), "normal")
    name: str = key(_NAME, NO_NAME)
    opponent: str = key(values.text, "medium")
    coach: str = key(values.text, "master")
    step_seconds: float = key(_PACE, 0.8)
    ascii: bool = key(values.switch, False)


def load_config(
    extra: Path | None = None, also: Callable[[Config], object] = lambda _: None
) -> tuple[Config, Preferences]:
    def check(config: Config) -> None:
        config.section(Preferences, "display")
        for setting, name in config.merged.get("display", {}).items():
            with config.problems.noting("display", key=setting):
                if setting in _BOTS:
                    config.bot_name(str(name))
        also(config)

    config = Config(extra, check)
    preferences = Preferences.read(config.merged.get("display", {}))
    names: dict[str, Any] = {each: config.bot_name(getattr(preferences, each)) for each in _BOTS}
    return config, replace(preferences, **names)


def coach_for(game: str, config: Config, preferences: Preferences) -> BotSpec:
    """`lookahead` stands in for `master` in a game that has no network."""
    coach = config.bot(preferences.coach)
    stand_in = coach.strategy == "master" and not TACTICS[game].training
    return BotSpec("lookahead", "lookahead") if stand_in else coach
