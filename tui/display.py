"""The `[display]` section of the config."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from cardhall.tournaments.config import Config
from cardhall.tournaments.sections import Number, Section

LONGEST_NAME = 40


class Display(Section):
    theme: Literal["dark", "light", "contrast"] = "dark"
    card_size: Literal["small", "medium", "large"] = "large"
    animations: Literal["off", "fast", "normal", "slow"] = "normal"
    name: Annotated[str, Field(min_length=1, max_length=LONGEST_NAME)] = "You"
    opponent: str = "lookahead"
    coach: str = "lookahead"
    step_seconds: Annotated[Number, Field(ge=0, le=10)] = 0.8
    ascii: bool = False


def load_config(extra: Path | None = None) -> tuple[Config, Display]:
    config = Config(extra)
    display = config.section("display", Display)
    with config.blame("display"):
        config.bot(display.opponent)
        config.bot(display.coach)
    return config, display
