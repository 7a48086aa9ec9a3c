"""Finds plug-ins, and reads their classes and parameters.

Each plug-in is imported in a process of its own, with a deadline.
"""

import json
import re
from collections.abc import Mapping
from contextlib import closing
from importlib.metadata import entry_points
from pathlib import Path

from cardhall.ai.bots import BUILT_IN
from cardhall.ai.programs.command import Command
from cardhall.ai.programs.description import DESCRIBE_SECONDS, Program, describe
from cardhall.ai.protocol.parameters import Parameter
from cardhall.ai.workers.child import timed
from cardhall.ai.workers.failure import BotFailed
from cardhall.ai.workers.importing import Namespace
from cardhall.ai.workers.naming import split_strategy
from cardhall.ai.workers.plug_in import NoBot, PlugIn
from cardhall.ai.workers.worker import Worker
from cardhall.engine import BadInput
from cardhall.engine.core.messages import Message
from cardhall.engine.games import GAMES

ENTRY_POINTS = "cardhall.bots"
IMPORT_SECONDS = 30.0


def installed_strategies() -> dict[str, str]:
    """Returns the `module:Class` of each bot that an installed package offers, by its name."""
    return {
        entry.name: f"{entry.module}:{entry.attr}" for entry in entry_points(group=ENTRY_POINTS)
    }


def inspect_plug_in(strategy: str) -> PlugIn:
    """Imports a plug-in in a worker, and describes it. Raises BadInput if it is broken.

    `strategy` is `file.py`, `file.py:Class` or `module:Class`.
    """
    place, class_name = split_strategy(strategy)
    try:
        with closing(Worker()) as worker:
            found = worker.run(_inspect_with_deadline, place, class_name, IMPORT_SECONDS)
    except BotFailed as failure:
        why: object = f"{failure}{_where(failure.trace, place)}"
        if failure.kind == "timeout":
            why = Message("Importing it took more than {seconds:g} s.", seconds=IMPORT_SECONDS)
        raise BadInput("{place} cannot be loaded: {why}", place=place, why=why) from None
    if isinstance(found, BadInput):
        raise found
    return found


def inspect_program(command: Command) -> Program:
    """Asks an external program to describe itself. Raises BadInput if it is broken.

    This happens in a worker, which afterwards ends any process that the program has started.
    """
    with closing(Worker()) as worker:
        return worker.run(describe, command, DESCRIBE_SECONDS)


def _where(trace: str, place: str) -> str:
    """Returns " (file, line N)" for the last frame of a traceback in the author's own files."""
    folder = Path(place).parent
    own = [
        f" ({Path(file).name}, line {line})"
        for file, line in re.findall(r'^  File "(.+)", line (\d+)', trace, re.MULTILINE)
        if Path(file).is_relative_to(folder) and "site-packages" not in file
    ]
    return own[-1] if own else ""


def _inspect_with_deadline(place: str, class_name: str, seconds: float) -> PlugIn | BadInput:
    def attempt() -> PlugIn | BadInput:
        try:
            return _inspect(place, class_name)
        # The error is rebuilt, since the plug-in may have raised a subclass of its own.
        except BadInput as error:
            return (NoBot if isinstance(error, NoBot) else BadInput)("{why}", why=str(error))
        except SyntaxError as error:
            why = f"{type(error).__name__}: {error}"
            return BadInput("{place} cannot be loaded: {why}", place=place, why=why)

    return timed(0, seconds, attempt)[0]


def _inspect(place: str, class_name: str) -> PlugIn:
    namespace = Namespace.read(place)
    class_name = class_name or namespace.only_class_name()
    kind = namespace.find_class(class_name)
    with namespace.active():
        parameters = {game: _plain(kind.parameters(game)) for game in (None, *GAMES)}
    return PlugIn(
        code=namespace.code,
        class_name=class_name,
        summary=str(kind.__doc__ or "").strip().partition("\n")[0],
        parameters=parameters,
        extends=next((name for name, base in BUILT_IN.items() if issubclass(kind, base)), None),
    )


def _plain(parameters: Mapping[str, Parameter]) -> dict[str, Parameter]:
    """Copies parameters as plain data, without any class that only the plug-in could unpickle."""
    declared = {name: vars(parameter) for name, parameter in parameters.items()}
    return {
        name: Parameter(**fields | {"choices": tuple(fields["choices"])})
        for name, fields in json.loads(json.dumps(declared, default=float)).items()
    }
