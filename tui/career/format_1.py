"""The bots as they were in Cardhall 0.2.0, the last release that wrote games in format 1.

Migrations judge old files by these facts, whatever has become of the bots since. So
`measured/format-1.json` must never change.
"""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from cardhall.ai.protocol.parameters import Value


class Measured(NamedTuple):
    strategy: str
    parameters: Mapping[str, Value]
    rating: int


def strategy_of(bot: str) -> str | None:
    """Returns the strategy that the shipped config gave a bot."""
    strategies: dict[str, str] = _facts()["strategies"]
    return strategies.get(bot)


def fingerprint(game: str, strategy: str, parameters: Mapping[str, Value]) -> str | None:
    """Returns the fingerprint of a built-in strategy, unless it had weights of the user's."""
    fingerprints: dict[str, str] = _facts()["fingerprints"].get(game, {})
    return None if parameters.get("weights") else fingerprints.get(strategy)


def measurement(game: str) -> dict[str, Measured]:
    """Returns the shipped measurement of the rivals, by name."""
    return {name: Measured(**facts) for name, facts in _facts()["rivals"].get(game, {}).items()}


@cache
def _facts() -> Any:
    return json.loads((Path(__file__).with_name("measured") / "format-1.json").read_bytes())
