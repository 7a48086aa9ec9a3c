"""Asks a bot for an action in this process, where its prints show and a debugger can stop it."""

import pdb
import time
import traceback
from bdb import BdbQuit
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from types import TracebackType

from cardhall.ai.programs.channel import ProgramFailed
from cardhall.ai.protocol.bot import Bot
from cardhall.ai.workers.action_queue import ActionQueue
from cardhall.ai.workers.answers import why_refused
from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import IllegalAction, State
from cardhall.tournaments.debugging.case import Case
from cardhall.tournaments.debugging.surroundings import TimeIsUp, time_limit, unattended


@dataclass(frozen=True)
class Rerun:
    """The result of running one of a bot's decisions again."""

    action: str | None
    """The actions that the bot chose, with commas between them, or None if it failed."""
    seconds: float
    problem: str = ""
    stack: TracebackType | None = None
    """The traceback of the bot's own code, if it raised an error or ran out of time."""
    printed: str = ""
    """What the bot printed, if its output was captured."""


def attempt(case: Case, bot: BotSpec, seconds: float, *, stepping: bool = False) -> Rerun:
    """Runs a decision again with a new instance of the bot, under pdb if `stepping` is set.

    Raises BdbQuit if the user quits the debugger.
    """
    bot.load()
    return _Seat(bot, case.plan.game, seconds).ask(case.state, case.rng(case.step), stepping)


def attempt_with_memory(case: Case, bot: BotSpec, seconds: float) -> Rerun:
    """Runs a decision again with an instance that first makes the seat's earlier decisions.

    That instance has whatever state the bot had kept in the real game.
    """
    with unattended() as take_printed:
        seat = _Seat(bot, case.plan.game, seconds)
        for step, state in case.earlier():
            if (failed := seat.ask(state, case.rng(step))).action is None:
                problem = f"That is at action {step + 1} already.\n{failed.problem}"
                return replace(failed, problem=problem, printed=take_printed())
            take_printed()
        return replace(seat.ask(case.state, case.rng(case.step)), printed=take_printed())


class _Seat:
    def __init__(self, spec: BotSpec, game: str, seconds: float) -> None:
        self._spec, self._game, self._seconds = spec, game, seconds

    @cached_property
    def _bot(self) -> Bot:
        return self._spec.create(self._game)

    def ask(self, state: State, rng: Random, stepping: bool = False) -> Rerun:
        view, began = state.view(state.to_move), time.perf_counter()
        try:
            with self._spec.imports(), time_limit(None if stepping else self._seconds):
                choose = self._bot.choose
                answer = _Stepper().step_into(choose, view, rng) if stepping else choose(view, rng)
        except BdbQuit:
            raise
        except (Exception, SystemExit, TimeIsUp) as error:
            return self._failure(error, time.perf_counter() - began)
        return _played_out(answer, state.copy(), time.perf_counter() - began)

    def _failure(self, error: BaseException, seconds: float) -> Rerun:
        if self._spec.program and isinstance(error, ProgramFailed | TimeIsUp):
            return Rerun(None, seconds, str(error))
        stack = error.__traceback__.tb_next if error.__traceback__ else None
        if isinstance(error, TimeIsUp):
            stack = _without_last_frame(stack)  # that frame is the alarm's signal handler
            return Rerun(None, seconds, "".join([*traceback.format_tb(stack), str(error)]), stack)
        trace = "".join(traceback.format_exception(type(error), error, stack))
        return Rerun(None, seconds, trace.rstrip(), stack)


def _played_out(answer: object, state: State, seconds: float) -> Rerun:
    """Takes the actions of a bot's answer in `state`, as far as a game would take them."""
    queue, seat, taken = ActionQueue(), state.to_move, list[str]()
    notation = queue.put(answer, state.view(seat))
    while True:
        try:
            action = state.parse(notation)
        except IllegalAction as refusal:
            return Rerun(None, seconds, why_refused(notation, refusal, taken))
        state.apply(action)
        taken.append(str(action))
        if not queue.has_action_for(view := state.view(seat)):
            return Rerun(", ".join(taken), seconds)
        notation = queue.pop(view)


def _without_last_frame(stack: TracebackType | None) -> TracebackType | None:
    frames = []
    while stack:
        frames.append(stack)
        stack = stack.tb_next
    with suppress(IndexError):
        frames[-2].tb_next = None
        return frames[0]
    return None


class _Stepper(pdb.Pdb):
    """A debugger that raises BdbQuit when the user quits.

    `Pdb.runcall` would return None, which looks like a bot that forgot to return its action.
    """

    _was_quit = False

    def set_quit(self) -> None:
        self._was_quit = True
        super().set_quit()

    def step_into(self, function: object, *arguments: object) -> object:
        assert callable(function)
        answer = self.runcall(function, *arguments)
        if self._was_quit:
            raise BdbQuit
        return answer
