"""Reinforcement learning. The names exported here are public; see docs/rl.md."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from cardhall.ai.protocol.bot import Bot
from cardhall.ai.rl.decision import Observation, choose
from cardhall.engine import BadInput

if TYPE_CHECKING:
    from pettingzoo import AECEnv

__all__ = ["Observation", "choose", "env"]


def env(
    game: str,
    seats: int | Sequence[Bot | str | None] | None = None,
    rules: Mapping[str, object] | None = None,
    *,
    render_mode: str | None = None,
) -> "AECEnv[str, Observation, int | None]":
    """A PettingZoo environment. `seats` is a number of agents, or a bot or None for each seat."""
    # Imported only here, so that a trained bot can `choose` without the extra.
    try:
        from pettingzoo.utils.wrappers import OrderEnforcingWrapper  # noqa: PLC0415

        from cardhall.ai.rl.environment import Environment  # noqa: PLC0415
    except ImportError as error:
        raise BadInput('An environment needs the extra: pip install ".[rl]" in a clone.') from error
    return OrderEnforcingWrapper(Environment(game, seats, rules, render_mode))
