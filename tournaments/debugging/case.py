"""One decision of a stored game, and the code that is to make it again."""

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
    plan: Plan
    record: Record
    step: int
    """How many actions came before it."""
    state: State

    @classmethod
    def find(cls, path: Path, wanted: str, action: int | None) -> Self:
        """`action` counts from 1. None is the game's forfeit."""
        folder = Folder(path.parent if path.name == "games.jsonl" else path)
        plan = folder.plan()
        place, record = folder.record(plan, wanted)
        with located(place):
            goes_on = record.replay().outcome is None
        last = len(record.actions) + goes_on
        if action is None and not goes_on:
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
        """None where the bot forfeited."""
        return self.record.actions[self.step] if self.step < len(self.record.actions) else None

    def rng(self, step: int) -> Random:
        """The same as the bot had in the game."""
        return decision_rng(bot_key(self.plan.seed, game_id(self.record)), self.seat, step)

    def earlier(self) -> Iterator[tuple[int, State]]:
        """The seat's decisions before this one. Each state lasts until the next is asked for."""
        for step in walk(self.record.opening(), self.record.actions[: self.step]):
            if step.state.to_move == self.seat:
                yield step.number, step.state

    def bot(self, bots: Bots, given: str | None) -> BotSpec:
        """With the parameters of the game. A folder may be anyone's, so it never names the code."""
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
            return bot.tuned(game, {k: v for k, v in entrant.parameters.items() if k in declared})

    def has_changed(self, bot: BotSpec) -> bool:
        """Whether its code or weights are others than those that played."""
        then, now = self.entrant, Entrant.of(bot, self.plan.game)
        classes = {
            each.strategy.rpartition(":")[2] for each in (then, now)
        }  # a file may be renamed
        return (
            len(classes) > 1
            or then.source_sha256 != now.source_sha256
            or then.helpers_sha256 not in (None, now.helpers_sha256)
        )
