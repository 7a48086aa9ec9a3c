"""Reinforcement learning. The names exported here are public; see docs/bots/rl.md."""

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
    """Makes a PettingZoo environment for a game.

    `seats` is the number of agents, or a list with a bot for each seat and None for each agent.
    """
    # These are imported late, so that a trained bot can call `choose` without PettingZoo.
    try:
        from pettingzoo.utils.wrappers import OrderEnforcingWrapper  # noqa: PLC0415

        from cardhall.ai.rl.environment import Environment  # noqa: PLC0415
    except ImportError as error:
        raise BadInput('An environment needs the extra: pip install ".[rl]" in a clone.') from error
    return OrderEnforcingWrapper(Environment(game, seats, rules, render_mode))
