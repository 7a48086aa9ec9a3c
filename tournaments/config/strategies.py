"""Finds the built-in, plug-in or program that a strategy names, and inspects it on demand."""

import threading
from collections.abc import Mapping
from concurrent.futures import Future
from functools import cached_property
from importlib import import_module
from pathlib import PurePath
from types import ModuleType

from cardhall.ai.bots import BUILT_IN
from cardhall.ai.programs.command import PROGRAM, Command
from cardhall.ai.programs.description import Program
from cardhall.ai.workers.naming import resolve_strategy
from cardhall.ai.workers.plug_in import PlugIn
from cardhall.engine import BadInput
from cardhall.engine.core.messages import N_

_AT_ONCE = 4


class StillLoading(BadInput):
    """The error for a plug-in whose inspection has not ended in the time that the caller waits."""


class Strategies:
    """A cache of inspected plug-ins and programs. It inspects each in the background, once."""

    def __init__(self) -> None:
        self.patience: float | None = None
        """The seconds that `find` waits for an inspection. With None it waits until that has ended.
        """
        self._inspected: dict[str | Command, Future[PlugIn | Program]] = {}
        self._turns = threading.Semaphore(_AT_ONCE)

    @cached_property
    def installed(self) -> dict[str, str]:
        found: dict[str, str] = _inspection().installed_strategies()
        return found

    def find(
        self, strategy: str, table: Mapping[str, object] | None = None, *, wait: bool = True
    ) -> str | PlugIn | Program:
        """Returns a built-in strategy's name, or the inspected plug-in or program.

        `table` is the bot's table in the config, which has a program's command.
        """
        if (strategy := resolve_strategy(strategy, lambda: self.installed)) in BUILT_IN:
            return strategy
        code = Command.read(table or {}) if strategy == PROGRAM else strategy
        if code not in self._inspected:
            self._inspected[code] = Future()
            # The thread is a daemon, so that a plug-in that hangs cannot keep Cardhall from ending.
            threading.Thread(target=self._inspect, args=[code], daemon=True).start()
        try:
            return self._inspected[code].result(self.patience if wait else 0)
        except TimeoutError:
            loading = N_("{strategy} is still loading. Try again in a moment.")
            raise StillLoading(loading, strategy=PurePath(strategy).name) from None

    def _inspect(self, code: str | Command) -> None:
        try:
            with self._turns:
                if isinstance(code, Command):
                    self._inspected[code].set_result(_inspection().inspect_program(code))
                else:
                    self._inspected[code].set_result(_inspection().inspect_plug_in(code))
        except BaseException as error:
            self._inspected[code].set_exception(error)


def _inspection() -> ModuleType:
    """Imports the inspection module on demand, since it would slow down the app's start."""
    return import_module("cardhall.ai.workers.inspection")
