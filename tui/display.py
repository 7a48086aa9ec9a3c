"""The `[display]` section of the config."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from cardhall.tournaments.config import Config
from cardhall.tournaments.sections import Number, Section


class Display(Section):
    theme: Literal["dark", "light"] = "dark"
    name: Annotated[str, Field(min_length=1, max_length=40)] = "You"
    opponent: str = "lookahead"
    step_seconds: Annotated[Number, Field(ge=0, le=10)] = 0.8
    ascii: bool = False


def load_config(extra: Path | None = None) -> tuple[Config, Display]:
    config = Config(extra)
    display = config.section("display", Display)
    with config.blame("display"):
        config.bot(display.opponent)
    return config, display
