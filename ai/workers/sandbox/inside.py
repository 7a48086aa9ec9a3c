"""The code that runs in a bot's own process: it loads the bot, and answers the referee."""

import json
import os
import pickle
import signal
import sys
import tempfile
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from random import Random
from types import FrameType
from typing import Any, BinaryIO, NoReturn

from cardhall.ai.programs.bot import ProgramBot
from cardhall.ai.programs.channel import ProgramFailed
from cardhall.ai.programs.command import Command
from cardhall.ai.programs.description import ask_for_description
from cardhall.ai.protocol.bot import Bot, make_bot
from cardhall.ai.workers.answers import notation_of, notations_of
from cardhall.ai.workers.classes import LoadedPlugIn
from cardhall.ai.workers.failure import shortened
from cardhall.ai.workers.plug_in import NoBot
from cardhall.ai.workers.printing import print_to_standard_output
from cardhall.ai.workers.sandbox.messages import PlugInCode, Question, Request, Settle
from cardhall.ai.workers.tracebacks import kind_of, own_stack, own_traceback
from cardhall.engine import BadInput


def serve() -> NoReturn:
    """Answers the referee, whose messages come on standard input, until that ends.

    The answers go to standard output, and what the bot prints goes to standard error.
    """
    try:
        requests, answers, printed = _take_streams()

        def say(message: dict[str, Any]) -> None:
            answers.write(json.dumps(message, default=float).encode() + b"\n")
            answers.flush()

        # One unpickler reads all messages, so that each card and event arrives only once.
        unpickler = pickle.Unpickler(requests)
        seat = _Seat(unpickler.load(), printed)
        _report_stack_when_asked(say)
        say({})
        while requests.peek():
            say(seat.answer(unpickler.load()))
        seat.leave()
    except BaseException:
        traceback.print_exc()
    os._exit(0)


class _Seat:
    """The bot of this process, which is confined before any of its code runs."""

    def __init__(self, settle: Settle, printed: int) -> None:
        self._settle, self._printed = settle, printed
        self._bot: Bot | None = None
        for name in ("TMPDIR", "TEMP", "TMP", "XDG_CACHE_HOME"):
            os.environ[name] = settle.scratch
        tempfile.tempdir = settle.scratch
        os.chdir(settle.folder)
        if settle.confinement:
            settle.confinement.confine_seat([settle.own_files], settle.scratch)
        # What a file prints while it is imported belongs to no game.
        _print_to(os.open(os.devnull, os.O_WRONLY))

    def answer(self, request: Request) -> dict[str, Any]:
        try:
            if isinstance(request, Question):
                return self._ask(request)
            return self._load() if request == "load" else self._describe()
        except ProgramFailed as failure:
            return {"failed": failure.kind, "trace": str(failure)}
        except BaseException as error:  # whatever a bot raises is its own fault
            return {"failed": kind_of(error), "trace": shortened(own_traceback(error))}
        finally:
            _flush_prints()

    def leave(self) -> None:
        if isinstance(self._bot, ProgramBot):
            self._bot.close()

    @cached_property
    def _plug_in(self) -> LoadedPlugIn:
        assert isinstance(self._settle.code, PlugInCode)
        return LoadedPlugIn.alone(self._settle.code.place, self._settle.folder)

    @cached_property
    def _class(self) -> type[Bot]:
        assert isinstance(self._settle.code, PlugInCode)
        return self._plug_in.find_class(self._settle.code.class_name)

    def _load(self) -> dict[str, Any]:
        if isinstance(self._settle.code, PlugInCode):
            self._class._import_libraries()
        _print_to(self._printed)
        return {}

    def _describe(self) -> dict[str, Any]:
        code = self._settle.code
        try:
            if isinstance(code, Command):
                return {"description": ask_for_description(code)}
            return {"description": self._plug_in.describe(code.class_name)}
        except BadInput as error:
            return {"refused": str(error), "has_no_bot": isinstance(error, NoBot)}

    def _ask(self, question: Question) -> dict[str, Any]:
        if question.values is not None:
            self.leave()
            code = self._settle.code
            self._bot = (
                ProgramBot(code, question.values)
                if isinstance(code, Command)
                else make_bot(self._class, question.values)
            )
        assert self._bot
        view, rng = question.view, Random(question.rng_seed)
        if question.method == "choose":
            return {"actions": notations_of(self._bot.choose(view, rng))}
        values = self._bot.analyse(view, rng) or {}
        return {"values": {notation_of(action): float(value) for action, value in values.items()}}


def _take_streams() -> tuple[Any, BinaryIO, int]:
    """Moves the referee's streams aside, out of the way of the bot's prints and its children."""
    requests, answers, printed = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb"), os.dup(2)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    sys.stdin = open(0, closefd=False)  # noqa: SIM115 (it lasts as long as the process)
    _print_to(printed)
    print_to_standard_output()
    return requests, answers, printed


def _print_to(descriptor: int) -> None:
    _flush_prints()
    for stream in (1, 2):
        os.dup2(descriptor, stream)


def _flush_prints() -> None:
    with suppress(Exception):  # a bot may have closed or replaced the stream
        sys.stdout.flush()


def _report_stack_when_asked(say: Callable[[dict[str, Any]], None]) -> None:
    def report(_number: int, frame: FrameType | None) -> None:
        _flush_prints()
        say({"failed": "timeout", "trace": own_stack(frame)})

    if os.name == "posix":
        signal.signal(signal.SIGUSR1, report)


if __name__ == "__main__":
    serve()
