"""Stands in the referee's process for a bot that runs in a process of its own."""

from collections.abc import Mapping
from random import Random
from typing import Any, Literal

from cardhall.ai.programs.channel import ProgramFailed
from cardhall.ai.protocol.bot import Bot, seed_for_user
from cardhall.ai.protocol.parameters import Value
from cardhall.ai.workers.answers import notations_of
from cardhall.ai.workers.sandbox.bot_process import BotProcess
from cardhall.ai.workers.sandbox.messages import PlugInCode, Question
from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import View


class GuardedSeat:
    """A plug-in or program in a process of its own, from which instances of the bot can be made."""

    def __init__(self, spec: BotSpec, seat: int) -> None:
        """Starts the process, but runs none of the bot's code yet."""
        self._spec, given = spec, list(spec.given_files.values())
        if plug_in := spec.plug_in:
            code = PlugInCode(plug_in.code.place, plug_in.class_name)
            self.process = BotProcess.started(seat, plug_in.entry, code, plug_in.libraries, given)
        else:
            assert spec.program
            assert spec.entry
            self.process = BotProcess.started(seat, spec.entry, spec.program.command, (), given)

    def load(self) -> None:
        self.process.ask("load")

    def create(self, game: str) -> Bot:
        values = self._spec.values(game)
        for name, value in values.items():
            if isinstance(value, str) and (files := self._spec.given_files.get(value)):
                (path,) = files.by_path
                if not self._spec.is_beside(value):
                    values[name] = str(self.process.path_of(path))
        return _GuardedBot(self.process, values)


class _GuardedBot(Bot):
    def __init__(self, process: BotProcess, values: Mapping[str, Value]) -> None:
        self._process = process
        self._unsent_values: Mapping[str, Value] | None = values

    def choose(self, view: View, rng: Random) -> Any:
        """Returns the bot's actions as text, which the caller checks like any bot's answer."""
        answer = self._ask("choose", view, rng).get("actions")
        return list(map(self._process.text, notations_of(answer)))

    def analyse(self, view: View, rng: Random) -> Any:
        values = self._ask("analyse", view, rng).get("values")
        if not isinstance(values, dict) or not {*map(type, values.values())} <= {float}:
            raise ProgramFailed("illegal", "Its process sent something that is no answer.")
        return {self._process.text(action): value for action, value in values.items()}

    def _ask(self, method: Literal["choose", "analyse"], view: View, rng: Random) -> dict[str, Any]:
        values, self._unsent_values = self._unsent_values, None
        return self._process.ask(Question(method, view, seed_for_user(rng), values))
