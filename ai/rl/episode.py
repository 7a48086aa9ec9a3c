"""One game in an environment, in which agents take steps and bots fill the other seats."""

from collections.abc import Mapping, Sequence
from typing import Any

from cardhall.ai.protocol.bot import Bot
from cardhall.ai.protocol.game_loop import GameLoop
from cardhall.ai.rl.decision import AgentDecision
from cardhall.ai.toolkit import load_bot
from cardhall.ai.workers.action_queue import ActionQueue
from cardhall.engine import Record, View
from cardhall.engine.core.errors import located, unknown

Occupant = Bot | str | None
"""The player in a seat: a bot, the name of a strategy, or None for a learning agent."""
RENDER_MODES = ("ansi", "human")


class LoadedBots:
    """The bots that an environment has loaded from strategies, each once for a seat."""

    def __init__(self) -> None:
        self._bots: dict[tuple[int, str], Bot] = {}

    def __getstate__(self) -> dict[str, Any]:
        """Leaves the bots out of a pickle, since one from a file or a program cannot be pickled."""
        return {"_bots": {}}

    def get(self, seat: int, bot: Bot | str) -> Bot:
        if isinstance(bot, Bot):
            return bot
        if (seat, bot) not in self._bots:
            self._bots[seat, bot] = load_bot(bot)
        return self._bots[seat, bot]


class Episode:
    """A game that is always either over, or waiting for an agent's step."""

    def __init__(
        self,
        game: str,
        seed: int,
        rules: Mapping[str, object],
        occupants: Sequence[Occupant],
        bots: LoadedBots,
    ) -> None:
        names = [name_of(seat, occupant) for seat, occupant in enumerate(occupants)]
        self.record = Record(game, seed, names, rules)
        self._loop = GameLoop(self.record, str(seed))
        self.state = self._loop.state
        self._occupants, self._bots, self._queue = occupants, bots, ActionQueue()
        self._play_on()

    def step(self, number: object) -> None:
        """Takes a step for the agent to move. Raises IllegalAction if the mask forbids it."""
        if action := self._decision.take(number):
            self._loop.apply(action)
            self._play_on()

    def decision_of(self, seat: int) -> AgentDecision:
        """Returns what an agent is deciding, which allows no step unless it is to move."""
        is_to_move = seat == self.state.to_move and not self.state.outcome
        return self._decision if is_to_move else AgentDecision(self.state.view(seat))

    def reward(self, seat: int) -> float:
        """Returns 0 until the game is over. Then a sole winner gets 1, and all add up to 0."""
        outcome, players = self.state.outcome, self.state.players
        return (outcome.share(seat) * players - 1) / (players - 1) if outcome else 0.0

    def _play_on(self) -> None:
        """Lets the bots act, until an agent must decide or the game is over."""
        loop = self._loop
        for view in loop.decisions():
            seat = view.to_move
            if (occupant := self._occupants[seat]) is None:
                self._decision = AgentDecision(view)
                return
            notation = self._queue.ask(self._bots.get(seat, occupant), view, loop.rng())
            with located(f"{self.record.players[seat]} in seat {seat} chose {notation!r}"):
                loop.apply(loop.state.parse(notation))


def name_of(seat: int, occupant: Occupant) -> str:
    if occupant is None:
        return f"player_{seat}"
    return occupant if isinstance(occupant, str) else type(occupant).__name__


def checked_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise unknown("Unknown render mode {name!r}.", mode, RENDER_MODES)
    return mode


def render(view: View, mode: str | None) -> str | None:
    """Returns a view as text in the mode `ansi`, and prints it in the mode `human`."""
    if mode == "human":
        print(view, end="\n\n")
    return str(view) if mode == "ansi" else None
