"""From a strategy's name to a built-in or a plug-in, which is inspected when first needed."""

import threading
from concurrent.futures import Future
from functools import cached_property
from importlib import import_module
from pathlib import PurePath
from types import ModuleType

from cardhall.ai.bots import BUILT_IN
from cardhall.ai.hosting.naming import resolve_strategy
from cardhall.ai.hosting.plug_in import PlugIn
from cardhall.engine import BadInput
from cardhall.engine.core.messages import N_

_AT_ONCE = 4


class StillLoading(BadInput):
    """An app has asked for a plug-in that is not yet inspected."""


class Strategies:
    def __init__(self) -> None:
        self.patience: float | None = None
        """How many seconds `find` waits for a plug-in. None waits for its deadline."""
        self._plug_ins: dict[str, Future[PlugIn]] = {}
        self._turns = threading.Semaphore(_AT_ONCE)

    @cached_property
    def installed(self) -> dict[str, str]:
        found: dict[str, str] = _inspection().installed_strategies()
        return found

    def find(self, strategy: str, *, wait: bool = True) -> str | PlugIn:
        if (strategy := resolve_strategy(strategy, lambda: self.installed)) in BUILT_IN:
            return strategy
        if strategy not in self._plug_ins:
            self._plug_ins[strategy] = Future()
            # A daemon, so that a plug-in that hangs cannot keep the program from ending.
            threading.Thread(target=self._inspect, args=[strategy], daemon=True).start()
        try:
            return self._plug_ins[strategy].result(self.patience if wait else 0)
        except TimeoutError:
            loading = N_("{strategy} is still loading. Try again in a moment.")
            raise StillLoading(loading, strategy=PurePath(strategy).name) from None

    def _inspect(self, strategy: str) -> None:
        try:
            with self._turns:
                self._plug_ins[strategy].set_result(_inspection().inspect_plug_in(strategy))
        except BaseException as error:
            self._plug_ins[strategy].set_exception(error)


def _inspection() -> ModuleType:
    """Starting processes and listing packages need imports that the first screen does not."""
    return import_module("cardhall.ai.hosting.inspection")
