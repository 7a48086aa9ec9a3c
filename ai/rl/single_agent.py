"""Wraps a game as a Gymnasium environment, in which one agent plays against bots from a pool."""

import reprlib
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from gymnasium import Env
from gymnasium.spaces import Box, Discrete
from numpy.typing import NDArray

from cardhall.ai.protocol.bot import Bot
from cardhall.ai.rl import episode
from cardhall.ai.rl.decision import layout_of
from cardhall.ai.rl.episode import Episode, LoadedBots, Occupant
from cardhall.engine import BadInput, Record, View
from cardhall.engine.core.errors import Refused
from cardhall.engine.games import find_game

Numbers = NDArray[Any]
_FORFEIT_REWARD = -1.0


class SingleAgentEnvironment(Env[Numbers, np.int64]):
    # Gymnasium asks for a frame rate, although text has none.
    metadata = {"render_modes": list(episode.RENDER_MODES), "render_fps": 1}

    def __init__(
        self,
        game: str,
        opponents: Bot | str | Sequence[Bot | str],
        seats: int | None,
        rules: Mapping[str, object] | None,
        render_mode: str | None,
    ) -> None:
        entry = find_game(game)
        self._game, self._rules = entry.name, entry.rules.read(rules)
        self._players = entry.usual_seats if seats is None else seats
        entry.check_seats(self._players)
        self._pool, self._bots = _read_pool(opponents), LoadedBots()
        for bot in self._pool:
            self._bots.get(0, bot)  # a wrong name is refused at once
        self.render_mode = episode.checked_render_mode(render_mode)

        layout = layout_of(self._game)
        self.step_names = layout.spaces.steps
        self.fields = dict(layout.slices)
        self.action_space = Discrete(len(self.step_names))
        self.observation_space = Box(0, 1, (len(layout.most),), np.float32)
        self._current: Episode | None = None
        self._seat, self._has_forfeited = 0, False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Numbers, dict[str, Any]]:
        """Deals a new game, and draws the agent's seat and an opponent for each other seat."""
        super().reset(seed=seed)
        draw = self.np_random.integers
        self._seat, self._has_forfeited = int(draw(self._players)), False
        occupants: list[Occupant] = [
            None if seat == self._seat else self._pool[draw(len(self._pool))]
            for seat in range(self._players)
        ]
        deal = int(draw(2**53))  # any language reads 53 bits from JSON exactly
        self._current = Episode(self._game, deal, self._rules, occupants, self._bots)
        return self._observe(), {}

    def step(self, action: np.int64) -> tuple[Numbers, float, bool, bool, dict[str, Any]]:
        """Takes a step. One that the mask forbids loses the game, since Gymnasium allows any."""
        if self._has_forfeited or self._episode.state.outcome:
            raise Refused.GAME_OVER.refusal()
        if self.action_space.contains(action) and not self.action_masks()[action]:
            self._has_forfeited = True
            return self._observe(), _FORFEIT_REWARD, True, False, {"forfeit": True}
        self._episode.step(action)
        is_over = self._episode.state.outcome is not None
        return self._observe(), self._episode.reward(self._seat), is_over, False, {}

    def action_masks(self) -> NDArray[np.bool_]:
        """Tells for each step whether the agent may take it now."""
        return self._episode.decision_of(self._seat).mask().astype(np.bool_)

    @property
    def record(self) -> Record:
        return self._episode.record

    def view(self) -> View:
        return self._episode.state.view(self._seat)

    def render(self) -> Any:
        return episode.render(self.view(), self.render_mode)

    @property
    def _episode(self) -> Episode:
        if self._current is None:
            raise BadInput("The environment has no game yet. Call reset() first.")
        return self._current

    def _observe(self) -> Numbers:
        if self.render_mode == "human":
            self.render()
        return self._episode.decision_of(self._seat).numbers()


def _read_pool(opponents: object) -> list[Bot | str]:
    pool: list[Any] = list(opponents) if isinstance(opponents, list | tuple) else [opponents]
    if not pool or not all(isinstance(bot, Bot | str) for bot in pool):
        raise BadInput(
            "opponents must be an instance of Bot, a strategy, or a list of those, not {given}.",
            given=reprlib.repr(opponents),
        )
    return pool
