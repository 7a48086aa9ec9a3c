"""Wraps a game as a PettingZoo environment, in which bots may fill some of the seats."""

import reprlib
from collections.abc import Mapping, Sequence
from numbers import Integral
from random import Random
from typing import Any

import numpy as np
from gymnasium.spaces import Box, Dict, Discrete, Space
from pettingzoo import AECEnv

from cardhall.ai.rl import episode
from cardhall.ai.rl.decision import Observation, layout_of
from cardhall.ai.rl.episode import Episode, LoadedBots, Occupant
from cardhall.engine import BadInput, Record, View
from cardhall.engine.core.errors import unknown
from cardhall.engine.core.fields import typed
from cardhall.engine.core.protocol import Game
from cardhall.engine.games import find_game


class Environment(AECEnv[str, Observation, int | None]):
    def __init__(
        self,
        game: str,
        seats: int | Sequence[Occupant] | None,
        rules: Mapping[str, object] | None,
        render_mode: str | None,
    ) -> None:
        entry = find_game(game)
        self._game, self._rules = entry.name, entry.rules.read(rules)
        layout = layout_of(self._game)
        self.step_names = layout.spaces.steps
        self.fields = dict(layout.slices)
        self.metadata = {
            "name": f"cardhall_{self._game}_v0",
            "render_modes": list(episode.RENDER_MODES),
            "is_parallelizable": False,
        }
        self.render_mode = episode.checked_render_mode(render_mode)

        self._occupants, self._bots = _read_seats(entry, seats), LoadedBots()
        self._seats: dict[str, int] = {}
        for seat, occupant in enumerate(self._occupants):
            if occupant is None:
                self._seats[episode.name_of(seat, None)] = seat
            else:
                self._bots.get(seat, occupant)  # a wrong name is refused at once
        self._seeds = Random()

        steps, size = len(self.step_names), len(layout.most)
        self.possible_agents = list(self._seats)
        self.action_spaces: dict[str, Space[Any]] = {
            agent: Discrete(steps) for agent in self._seats
        }
        self.observation_spaces: dict[str, Space[Any]] = {
            agent: Dict(
                observation=Box(0, 1, (size,), np.float32), action_mask=Box(0, 1, (steps,), np.int8)
            )
            for agent in self._seats
        }

    def observation_space(self, agent: str) -> Space[Observation]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space[int | None]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deals a game as `new_game` does from `seed`, which also fixes later resets' deals."""
        if seed is None:
            seed = self._seeds.getrandbits(53)  # any language reads 53 bits from JSON exactly
        else:
            seed = typed(seed, int, "The seed")
            self._seeds.seed(seed)
        self._episode = Episode(self._game, seed, self._rules, self._occupants, self._bots)
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._follow_the_game()

    def step(self, action: int | None) -> None:
        if self._episode.state.outcome:
            self._was_dead_step(action)
        else:
            self._episode.step(action)
            self._follow_the_game()

    def observe(self, agent: str) -> Observation:
        return self._episode.decision_of(self._seat_of(agent)).observe()

    @property
    def record(self) -> Record:
        return self._episode.record

    def view(self, agent: str) -> View:
        return self._episode.state.view(self._seat_of(agent))

    def render(self) -> str | None:
        return episode.render(self.view(self.agent_selection), self.render_mode)

    def close(self) -> None:
        """Does nothing. PettingZoo requires this method of an environment that has `render`."""

    def _seat_of(self, agent: str) -> int:
        if agent not in self._seats:
            raise unknown("Unknown agent {name!r}.", agent, self._seats)
        return self._seats[agent]

    def _follow_the_game(self) -> None:
        """Selects the agent who must decide, or hands out the rewards if the game is over."""
        state = self._episode.state
        if state.outcome:
            for agent, seat in self._seats.items():
                self.rewards[agent], self.terminations[agent] = self._episode.reward(seat), True
            self._accumulate_rewards()
        else:
            self.agent_selection = episode.name_of(state.to_move, None)
        if self.render_mode == "human":
            self.render()


def _read_seats(game: Game, seats: object) -> list[Occupant]:
    if seats is None:
        seats = game.usual_seats
    if isinstance(seats, Integral):
        game.check_seats(int(seats))
        return [None] * int(seats)
    if not isinstance(seats, list | tuple) or not all(
        isinstance(occupant, Occupant) for occupant in seats
    ):
        raise BadInput(
            "seats must be a number, or a list with an instance of Bot, a strategy or None for"
            " each seat, not {given}.",
            given=reprlib.repr(seats),
        )
    game.check_seats(len(seats))
    if None not in seats:
        raise BadInput("Bots fill every seat. Put None in at least one, for an agent.")
    return list(seats)
