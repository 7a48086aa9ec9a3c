"""Finds one decision in a stored game, and the bot that is to make it again."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from random import Random
from typing import Self

from cardhall.ai.bots import BUILT_IN
from cardhall.ai.protocol.bot import decision_rng, seed_for_user
from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import BadInput, Record, State
from cardhall.engine.core.errors import located
from cardhall.engine.core.messages import N_
from cardhall.engine.records import RETIRED, Fault, walk
from cardhall.tournaments.config.bots import Bots
from cardhall.tournaments.config.finding import one_bot
from cardhall.tournaments.results.folder import Folder
from cardhall.tournaments.results.record_keys import Labels, game_id, guards_of, queued_steps
from cardhall.tournaments.scheduling.entrant import Entrant
from cardhall.tournaments.scheduling.plan import Plan
from cardhall.tournaments.scheduling.schedule import bot_key

_NO_FORFEIT = N_("Nobody forfeited game {id}. Name an --action from 1 to {last}.")
_RETIRED = N_("The bot had been retired before game {id}. Name a game in which it ran out of time.")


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

        `action` counts from 1. None means the decision in which a bot forfeited. If the bot gave
        that action as one of several, the decision is the one in which it gave them.
        """
        folder = Folder(path.parent if path.name == "games.jsonl" else path)
        plan = folder.plan()
        place, record = folder.record(plan, wanted)
        with located(place):
            was_cut_short = record.replay().outcome is None
        steps = [_step_of(fault, record) for fault in record.faults if fault.kind != RETIRED]
        last = max([len(record.actions), *(step + 1 for step in steps if was_cut_short)])
        if action is None and not steps:
            raise BadInput(_RETIRED if record.faults else _NO_FORFEIT, id=wanted, last=last)
        if action is not None and not 1 <= action <= last:
            raise BadInput("--action must be from 1 to {last}, not {n}.", last=last, n=action)
        step = action - 1 if action else steps[0]
        while step in queued_steps(record) and step > 0:
            step -= 1
        case = cls(plan, record, step, record.state_at(step))
        for fault in record.faults:
            if fault.seat == case.seat and fault != case.fault and _step_of(fault, record) <= step:
                raise BadInput("A stand-in took action {n}, after the bot had forfeited.", n=action)
        return case

    @property
    def seat(self) -> int:
        return self.state.to_move

    @property
    def entrant(self) -> Entrant:
        return self.plan.everyone[Labels.read(self.record).entrants[self.seat]]

    @property
    def played(self) -> str | None:
        """Returns the actions that the bot took in the game, or None if it forfeited here."""
        return None if self.fault else ", ".join(self.record.actions[self.step : self._steps.stop])

    @property
    def _steps(self) -> range:
        """Returns the steps of the actions that came from this decision."""
        queued = queued_steps(self.record)
        return range(self.step, next(step for step in count(self.step + 1) if step not in queued))

    @property
    def fault(self) -> Fault | None:
        """Returns the bot's forfeit, if that is what came of this decision."""
        for fault in self.record.faults:
            is_here = fault.seat == self.seat and _step_of(fault, self.record) in self._steps
            if is_here and fault.kind != RETIRED:
                return fault
        return None

    @property
    def was_guarded(self) -> bool:
        return bool(guards_of(self.record, self.seat))

    def rng(self, step: int) -> Random:
        """Returns the same random generator that the bot had for this step of the game."""
        rng = decision_rng(bot_key(self.plan.seed, game_id(self.record)), self.seat, step)
        # A built-in bot gets that generator itself, as every bot did in the games of older folders.
        return rng if guards_of(self.record, self.seat) is None else Random(seed_for_user(rng))

    def earlier(self) -> Iterator[tuple[int, State]]:
        """Yields the step and state of each earlier decision of this seat.

        Each state is valid only until the next one is asked for.
        """
        queued = queued_steps(self.record)
        for step in walk(self.record.opening(), self.record.actions[: self.step]):
            if step.state.to_move == self.seat and step.number not in queued:
                yield step.number, step.state

    def bot(self, bots: Bots, given: str | None) -> BotSpec:
        """Returns the bot to run, with the parameters that it had in the game, but for a variant's.

        Its code is built in, or comes from `given` or from the config. A stored folder never
        decides what code is run, since it may come from anyone.
        """
        entrant, game = self.entrant, self.plan.game
        changed: Mapping[str, str] = {}
        if given is not None:
            bot = bots.get(one_bot(bots, given))
            changed = bots.variant_of(bot.name).values
        elif entrant.strategy in BUILT_IN:
            bot = BotSpec.of(entrant.name, entrant.strategy)
        elif bots.knows(entrant.name):
            bot = bots.get(entrant.name)
        else:
            raise BadInput(
                "The config has no bot {name!r}. Say where its code is, with --code PATH.",
                name=entrant.name,
            )
        declared = bot.parameters(game)
        with located(entrant.name):
            kept = {name: value for name, value in entrant.parameters.items() if name in declared}
            return bot.tuned(game, kept).tuned(game, changed)

    def has_changed(self, bot: BotSpec) -> bool:
        """Tells whether a bot's code or weights differ from those that played the game."""
        then, now = self.entrant, Entrant.of(bot, self.plan.game)
        # Only the classes are compared, since a file may have been renamed.
        classes = {entrant.strategy.rpartition(":")[2] for entrant in (then, now)}
        return len(classes) > 1 or not now.has_files_of(then)


def _step_of(fault: Fault, record: Record) -> int:
    return len(record.actions) if fault.step is None else fault.step
