"""The `[display]` section of the config."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from cardhall.ai.games import TACTICS
from cardhall.ai.hosting.spec import BotSpec
from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.storage.sections import ANY_CASE, Number, Section
from cardhall.tui.text.names import NO_NAME

LONGEST_NAME = 40
_BOTS = ("opponent", "coach")


class Preferences(Section):
    theme: Annotated[Literal["dark", "light", "contrast"], ANY_CASE] = "dark"
    card_size: Annotated[Literal["small", "medium", "large"], ANY_CASE] = "large"
    animations: Annotated[Literal["off", "fast", "normal", "slow"], ANY_CASE] = "normal"
    name: Annotated[str, Field(min_length=1, max_length=LONGEST_NAME)] = NO_NAME
    opponent: str = "medium"
    coach: str = "master"
    step_seconds: Annotated[Number, Field(ge=0, le=10)] = 0.8
    ascii: bool = False


def load_config(
    extra: Path | None = None, also: Callable[[Config], object] = lambda _: None
) -> tuple[Config, Preferences]:
    def check(config: Config) -> None:
        config.section(Preferences, "display")
        for key, name in config.merged.get("display", {}).items():
            with config.problems.noting("display", key=key):
                if key in _BOTS:
                    config.bot_name(str(name))
        also(config)

    config = Config(extra, check)
    preferences = Preferences.read(config.merged.get("display", {}))
    names = {key: config.bot_name(getattr(preferences, key)) for key in _BOTS}
    return config, preferences.model_copy(update=names)


def coach_for(game: str, config: Config, preferences: Preferences) -> BotSpec:
    """`lookahead` stands in for `master` in a game that has no network."""
    coach = config.bot(preferences.coach)
    stand_in = coach.strategy == "master" and not TACTICS[game].training
    return BotSpec("lookahead", "lookahead") if stand_in else coach
