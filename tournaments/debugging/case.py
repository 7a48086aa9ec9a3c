"""Finds one decision in a stored game, and the bot that is to make it again."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Self

from cardhall.ai.bots import BUILT_IN
from cardhall.ai.protocol.bot import decision_rng
from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import BadInput, Record, State
from cardhall.engine.core.errors import located
from cardhall.engine.records import walk
from cardhall.tournaments.config.bots import Bots
from cardhall.tournaments.config.finding import one_bot
from cardhall.tournaments.results.folder import Folder
from cardhall.tournaments.results.record_keys import Labels, game_id
from cardhall.tournaments.scheduling.entrant import Entrant
from cardhall.tournaments.scheduling.plan import Plan
from cardhall.tournaments.scheduling.schedule import bot_key


@dataclass(frozen=True)
class Case:
    """One decision of a stored tournament game, with the state in which it was made."""

    plan: Plan
    record: Record
    step: int
    """The number of actions that came before the decision."""
    state: State

    @classmethod
    def find(cls, path: Path, wanted: str, action: int | None) -> Self:
        """Finds a decision in the game with the id `wanted`, in a tournament's folder.

        `action` counts from 1. None means the decision in which a bot forfeited.
        """
        folder = Folder(path.parent if path.name == "games.jsonl" else path)
        plan = folder.plan()
        place, record = folder.record(plan, wanted)
        with located(place):
            was_forfeited = record.replay().outcome is None
        last = len(record.actions) + (1 if was_forfeited else 0)
        if action is None and not was_forfeited:
            raise BadInput(
                "Nobody forfeited game {id}. Name an --action from 1 to {last}.",
                id=wanted,
                last=last,
            )
        if action is not None and not 1 <= action <= last:
            raise BadInput("--action must be from 1 to {last}, not {n}.", last=last, n=action)
        step = (action or last) - 1
        return cls(plan, record, step, record.state_at(step))

    @property
    def seat(self) -> int:
        return self.state.to_move

    @property
    def entrant(self) -> Entrant:
        return self.plan.everyone[Labels.read(self.record).entrants[self.seat]]

    @property
    def played(self) -> str | None:
        """Returns the action that the bot took in the game, or None if it forfeited here."""
        return self.record.actions[self.step] if self.step < len(self.record.actions) else None

    def rng(self, step: int) -> Random:
        """Returns the same random generator that the bot had for this step of the game."""
        return decision_rng(bot_key(self.plan.seed, game_id(self.record)), self.seat, step)

    def earlier(self) -> Iterator[tuple[int, State]]:
        """Yields the step and state of each earlier decision of this seat.

        Each state is valid only until the next one is asked for.
        """
        for step in walk(self.record.opening(), self.record.actions[: self.step]):
            if step.state.to_move == self.seat:
                yield step.number, step.state

    def bot(self, bots: Bots, given: str | None) -> BotSpec:
        """Returns the bot to run, with the parameters that it had in the game.

        Its code is built in, or comes from `given` or from the config. A stored folder never
        decides what code is run, since it may come from anyone.
        """
        entrant, game = self.entrant, self.plan.game
        if given is not None:
            bot = bots.get(one_bot(bots, given))
        elif entrant.strategy in BUILT_IN:
            bot = BotSpec.of(entrant.name, entrant.strategy)
        elif bots.knows(entrant.name):
            bot = bots.get(entrant.name)
        else:
            raise BadInput(
                "The config has no bot {name!r}. Say where its code is, with --bot PATH.",
                name=entrant.name,
            )
        declared = bot.parameters(game)
        with located(entrant.name):
            kept = {name: value for name, value in entrant.parameters.items() if name in declared}
            return bot.tuned(game, kept)

    def has_changed(self, bot: BotSpec) -> bool:
        """Tells whether a bot's code or weights differ from those that played the game."""
        then, now = self.entrant, Entrant.of(bot, self.plan.game)
        # Only the classes are compared, since a file may have been renamed.
        classes = {entrant.strategy.rpartition(":")[2] for entrant in (then, now)}
        return (
            len(classes) > 1
            or then.source_sha256 != now.source_sha256
            or then.helpers_sha256 not in (None, now.helpers_sha256)
        )
