"""Wraps a game as a PettingZoo environment, in which bots may fill some of the seats."""

import reprlib
from collections.abc import Mapping, Sequence
from numbers import Integral
from random import Random
from typing import Any

import numpy as np
from gymnasium.spaces import Box, Dict, Discrete, Space
from pettingzoo import AECEnv

from cardhall.ai.protocol.bot import Bot
from cardhall.ai.protocol.game_loop import GameLoop
from cardhall.ai.rl.decision import AgentDecision, Observation, layout_of
from cardhall.ai.toolkit import load_bot
from cardhall.ai.workers.answers import notation_of
from cardhall.engine import BadInput, Outcome, Record, View
from cardhall.engine.core.errors import located, unknown
from cardhall.engine.core.fields import typed
from cardhall.engine.core.protocol import Game
from cardhall.engine.games import find_game

Occupant = Bot | str | None
"""The player in a seat: a bot, the name of a strategy, or None for a learning agent."""


class Environment(AECEnv[str, Observation, int | None]):
    def __init__(
        self,
        game: str,
        seats: int | Sequence[Occupant] | None,
        rules: Mapping[str, object] | None,
        render_mode: str | None,
    ) -> None:
        self._game = find_game(game)
        self._rules = self._game.rules.read(rules)
        layout = layout_of(self._game.name)
        self.step_names = layout.spaces.steps
        self.fields = dict(layout.slices)
        self.metadata = {
            "name": f"cardhall_{self._game.name}_v0",
            "render_modes": ["ansi"],
            "is_parallelizable": False,
        }
        if render_mode not in (None, "ansi"):
            raise unknown("Unknown render mode {name!r}.", render_mode, ["ansi"])
        self.render_mode = render_mode

        occupants = _read_seats(self._game, seats)
        self._names = [_name(seat, occupant) for seat, occupant in enumerate(occupants)]
        self._seats = {
            self._names[seat]: seat for seat, occupant in enumerate(occupants) if occupant is None
        }
        self._bots = {
            seat: load_bot(occupant) if isinstance(occupant, str) else occupant
            for seat, occupant in enumerate(occupants)
            if occupant is not None
        }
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
        self.record = Record(self._game.name, seed, list(self._names), self._rules)
        self._loop = GameLoop(self.record, str(seed))
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._play_on()

    def step(self, action: int | None) -> None:
        if self._loop.state.outcome:
            self._was_dead_step(action)
        elif whole := self._decision.take(action):
            self._loop.apply(whole)
            self._play_on()

    def observe(self, agent: str) -> Observation:
        deciding = agent == self.agent_selection and not self._loop.state.outcome
        return (self._decision if deciding else AgentDecision(self.view(agent))).observe()

    def view(self, agent: str) -> View:
        if agent not in self._seats:
            raise unknown("Unknown agent {name!r}.", agent, self._seats)
        return self._loop.state.view(self._seats[agent])

    def render(self) -> str | None:
        return str(self.view(self.agent_selection)) if self.render_mode else None

    def close(self) -> None:
        """Does nothing. PettingZoo requires this method of an environment that has `render`."""

    def _play_on(self) -> None:
        """Lets the bots act, until an agent must decide or the game is over."""
        loop = self._loop
        for view in loop.decisions():
            seat = view.to_move
            if seat not in self._bots:
                self.agent_selection = self._names[seat]
                self._decision = AgentDecision(view)
                return
            notation = notation_of(self._bots[seat].choose(view, loop.rng()))
            with located(f"{self._names[seat]} in seat {seat} chose {notation!r}"):
                loop.apply(loop.state.parse(notation))
        assert loop.state.outcome
        self._finish(loop.state.outcome)

    def _finish(self, outcome: Outcome) -> None:
        players = self._loop.state.players
        for agent, seat in self._seats.items():
            # A sole winner gets 1, and the rewards of all seats add up to 0.
            self.rewards[agent] = (outcome.share(seat) * players - 1) / (players - 1)
            self.terminations[agent] = True
        self._accumulate_rewards()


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


def _name(seat: int, occupant: Occupant) -> str:
    if occupant is None:
        return f"player_{seat}"
    return occupant if isinstance(occupant, str) else type(occupant).__name__
