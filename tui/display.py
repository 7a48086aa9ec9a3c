"""The `[display]` section of the config."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from cardhall.tournaments.config import Config
from cardhall.tournaments.sections import ANY_CASE, Number, Section

LONGEST_NAME = 40
_BOTS = ("opponent", "coach")


class Display(Section):
    theme: Annotated[Literal["dark", "light", "contrast"], ANY_CASE] = "dark"
    card_size: Annotated[Literal["small", "medium", "large"], ANY_CASE] = "large"
    animations: Annotated[Literal["off", "fast", "normal", "slow"], ANY_CASE] = "normal"
    name: Annotated[str, Field(min_length=1, max_length=LONGEST_NAME)] = "You"
    opponent: str = "medium"
    coach: str = "master"
    step_seconds: Annotated[Number, Field(ge=0, le=10)] = 0.8
    ascii: bool = False


def load_config(
    extra: Path | None = None, also: Callable[[Config], object] = lambda _: None
) -> tuple[Config, Display]:
    def check(config: Config) -> None:
        config.section(Display, "display")
        for key, name in config.merged.get("display", {}).items():
            with config.noting("display", key=key):
                if key in _BOTS:
                    config.bot_name(str(name))
        also(config)

    config = Config(extra, check)
    display = Display.read(config.merged.get("display", {}))
    names = {key: config.bot_name(getattr(display, key)) for key in _BOTS}
    return config, display.model_copy(update=names)
