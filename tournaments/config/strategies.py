"""Finds the built-in, plug-in or program that a strategy names, and inspects it on demand."""

import threading
from collections.abc import Mapping
from concurrent.futures import Future
from dataclasses import replace
from functools import cached_property
from importlib import import_module
from pathlib import PurePath
from types import ModuleType

from cardhall.ai.bots import BUILT_IN
from cardhall.ai.entries.entry import Scope
from cardhall.ai.programs.command import PROGRAM, Command
from cardhall.ai.programs.description import Program
from cardhall.ai.workers.naming import resolve_strategy
from cardhall.ai.workers.plug_in import PlugIn
from cardhall.engine import BadInput
from cardhall.engine.core.fields import typed
from cardhall.engine.core.messages import N_
from cardhall.engine.core.values import SWITCH
from cardhall.tournaments.config.own_folders import owns_folder
from cardhall.tournaments.storage.paths import private_places

_AT_ONCE = 4
_Code = tuple[str | Command, Scope]


class StillLoading(BadInput):
    """The error for a plug-in whose inspection has not ended in the time that the caller waits."""


class Strategies:
    """A cache of inspected plug-ins and programs. It inspects each in the background, once."""

    def __init__(self, *, trusts_all: bool = False) -> None:
        self.patience: float | None = None
        """The seconds that `find` waits for an inspection. With None it waits until that has ended.
        """
        self._trusts_all = trusts_all
        self._inspected: dict[_Code, Future[PlugIn | Program]] = {}
        self._turns = threading.Semaphore(_AT_ONCE)

    @cached_property
    def installed(self) -> dict[str, str]:
        found: dict[str, str] = _inspection().installed_strategies()
        return found

    def find(
        self, table: Mapping[str, object], *, wait: bool = True, scope: Scope | None = None
    ) -> str | PlugIn | Program:
        """Returns a table's built-in strategy by name, or its inspected plug-in or program.

        Without a `scope`, the place of the bot's code decides which files are its own.
        """
        strategy = typed(table["strategy"], str, "strategy")
        trusted = SWITCH.read("trusted", table.get("trusted", False)) or self._trusts_all
        if (strategy := resolve_strategy(strategy, lambda: self.installed)) in BUILT_IN:
            return strategy
        start = Command.read(table) if strategy == PROGRAM else strategy
        scope = scope or Scope(owns_folder=owns_folder(start))
        code = start, replace(scope, trusted=trusted, private=private_places())
        if code not in self._inspected:
            self._inspected[code] = Future()
            # The thread is a daemon, so that a plug-in that hangs cannot keep Cardhall from ending.
            threading.Thread(target=self._inspect, args=[code], daemon=True).start()
        try:
            return self._inspected[code].result(self.patience if wait else 0)
        except TimeoutError:
            loading = N_("{strategy} is still loading. Try again in a moment.")
            raise StillLoading(loading, strategy=PurePath(strategy).name) from None

    def _inspect(self, code: _Code) -> None:
        try:
            with self._turns:
                if isinstance(code[0], Command):
                    self._inspected[code].set_result(_inspection().inspect_program(*code))
                else:
                    self._inspected[code].set_result(_inspection().inspect_plug_in(*code))
        except BaseException as error:
            self._inspected[code].set_exception(error)


def _inspection() -> ModuleType:
    """Imports the inspection module on demand, since it would slow down the app's start."""
    return import_module("cardhall.ai.workers.inspection")
