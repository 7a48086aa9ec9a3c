"""Reinforcement learning. The names exported here are public; see docs/bots/rl.md."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from cardhall.ai.protocol.bot import Bot
from cardhall.ai.rl.decision import Observation, choose
from cardhall.engine import BadInput

if TYPE_CHECKING:
    from pettingzoo import AECEnv

    from cardhall.ai.rl.single_agent import SingleAgentEnvironment

__all__ = ["Observation", "choose", "env", "gym_env"]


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
    with _needing_the_extra():
        from pettingzoo.utils.wrappers import OrderEnforcingWrapper  # noqa: PLC0415

        from cardhall.ai.rl.environment import Environment  # noqa: PLC0415
    return OrderEnforcingWrapper(Environment(game, seats, rules, render_mode))


def gym_env(
    game: str,
    opponents: Bot | str | Sequence[Bot | str] = "greedy",
    seats: int | None = None,
    rules: Mapping[str, object] | None = None,
    *,
    render_mode: str | None = None,
) -> "SingleAgentEnvironment":
    """Makes a Gymnasium environment, in which one agent plays against bots from `opponents`."""
    with _needing_the_extra():
        from gymnasium.envs.registration import EnvSpec  # noqa: PLC0415

        from cardhall.ai.rl.single_agent import SingleAgentEnvironment  # noqa: PLC0415
    made = SingleAgentEnvironment(game, opponents, seats, rules, render_mode)
    arguments = {"game": game, "opponents": opponents, "seats": seats, "rules": rules}
    made.spec = EnvSpec("cardhall-v0", f"{__name__}:gym_env", kwargs=arguments)
    return made


@contextmanager
def _needing_the_extra() -> Iterator[None]:
    """Wraps the late imports, thanks to which a trained bot can call `choose` without the extra."""
    try:
        yield
    except ImportError as error:
        raise BadInput('An environment needs the extra: pip install ".[rl]" in a clone.') from error
