"""Finds the files and the parameters of a plug-in or a program.

That runs the bot's code, so it happens in another process, with a deadline and the usual guards.
"""

import json
import re
from contextlib import closing, suppress
from dataclasses import replace
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

from cardhall.ai.bots import BUILT_IN
from cardhall.ai.entries.collecting import package_entry, plug_in_entry, program_entry
from cardhall.ai.entries.entry import Entry, Scope
from cardhall.ai.entries.files import Files
from cardhall.ai.programs.command import Command
from cardhall.ai.programs.description import (
    DESCRIBE_SECONDS,
    Program,
    ask_for_description,
    read_description,
    read_parameter,
)
from cardhall.ai.workers.child import IMPORT_SECONDS, timed
from cardhall.ai.workers.classes import ALL_GAMES
from cardhall.ai.workers.failure import REFUSED, BotFailed
from cardhall.ai.workers.importing import Namespace
from cardhall.ai.workers.modules import find_module, imported_names
from cardhall.ai.workers.naming import is_python_file, split_strategy
from cardhall.ai.workers.plug_in import Code, NoBot, PlugIn
from cardhall.ai.workers.sandbox.bot_process import BotProcess
from cardhall.ai.workers.sandbox.messages import PlugInCode
from cardhall.ai.workers.shared_status import Deadline
from cardhall.ai.workers.worker import Worker
from cardhall.engine import BadInput
from cardhall.engine.core.errors import located
from cardhall.engine.core.fields import Fields
from cardhall.engine.core.messages import N_, Message
from cardhall.engine.games import GAMES

ENTRY_POINTS = "cardhall.bots"
_MOST_LIBRARIES = 500
_MODULE = re.compile(r"\w{1,80}(\.\w{1,80}){0,4}")


def installed_strategies() -> dict[str, str]:
    """Returns the `module:Class` of each bot that an installed package offers, by its name."""
    return {
        entry.name: f"{entry.module}:{entry.attr}" for entry in entry_points(group=ENTRY_POINTS)
    }


def inspect_plug_in(strategy: str, scope: Scope) -> PlugIn:
    """Collects a plug-in's files, imports it, and describes it. Raises BadInput if it is broken.

    `strategy` is `file.py`, `file.py:Class` or `module:Class`.
    """
    place, class_name = split_strategy(strategy)
    namespace = Namespace.read(place)
    code = namespace.code
    entry, libraries = _entry_of(code, scope), _libraries_of(code)
    try:
        with closing(Worker()) as worker:
            if scope.trusted:
                answer = worker.run(_describe_here, code, class_name, IMPORT_SECONDS)
            else:
                wanted = PlugInCode(place, class_name)
                answer = worker.run(_describe_guarded, entry, wanted, libraries, IMPORT_SECONDS)
    except BotFailed as failure:
        error, is_refusal, _ = str(failure).partition(f". {REFUSED}")
        why: object = f"{error}{_where(failure.trace, place)}"
        if is_refusal:
            why = Message("{error}. {remedy}", error=why, remedy=Message(REFUSED))
        if failure.kind == "timeout":
            why = Message("Importing it took more than {seconds:g} s.", seconds=IMPORT_SECONDS)
        raise BadInput("{place} cannot be loaded: {why}", place=place, why=why) from None

    description = Fields(_description_in(answer), N_("The bot's description"))
    for name in description.each("helpers", str):  # it may have computed the name of one
        namespace.gather(name)
    with located(place):
        return _plug_in_from(description, namespace.code, entry, libraries)


def inspect_program(command: Command, scope: Scope) -> Program:
    """Collects a program's files, and asks it to describe itself. Raises BadInput if it is broken.

    This happens in a worker, which afterwards ends any process that the program has started.
    """
    entry = program_entry(command.words, Path(command.folder), scope)
    fingerprint = command.fingerprint()
    description: object = {}
    # A program need not describe itself. If it fails in a game too, it forfeits with the reason.
    with closing(Worker()) as worker, suppress(BotFailed):
        if scope.trusted:
            description = worker.run(ask_for_description, command, DESCRIBE_SECONDS)
        else:
            answer = worker.run(_describe_guarded, entry, command, (), DESCRIBE_SECONDS + 1)
            description = _description_in(answer)
    return replace(read_description(command, description), entry=entry, fingerprint=fingerprint)


def _entry_of(code: Code, scope: Scope) -> Entry:
    if is_python_file(code.place):
        main = Path(code.place)
        helpers = {main.parent / name: source for name, source in code.helpers}
        return plug_in_entry(main, {main: code.source or "", **helpers}, scope)
    package = find_module(code.place).package
    if package is None or code.place.startswith("cardhall."):
        return Entry(str(Path.cwd()), Files(), scope.trusted)
    return package_entry(package, scope)


def _libraries_of(code: Code) -> tuple[str, ...]:
    sources = [code.source or "", *(source for _, source in code.helpers)]
    own = {Path(name).parts[0].removesuffix(".py") for name, _ in code.helpers}
    own |= set() if is_python_file(code.place) else {code.place.partition(".")[0]} - {"cardhall"}
    names = {name for source in sources for name in imported_names(source, with_members=True)}
    wanted = (name for name in names if _MODULE.fullmatch(name) and name.split(".")[0] not in own)
    return tuple(sorted(name for name in wanted if "__main__" not in name))[:_MOST_LIBRARIES]


def _describe_guarded(
    entry: Entry, code: PlugInCode | Command, libraries: tuple[str, ...], seconds: float
) -> dict[str, Any]:
    with closing(BotProcess.started(0, entry, code, libraries)) as process:
        deadline = Deadline(seconds, is_watched=True)
        return timed(0, deadline, lambda: process.plain(process.ask("describe")))[0]


def _describe_here(code: Code, class_name: str, seconds: float) -> dict[str, Any]:
    def describe() -> dict[str, Any]:
        try:
            namespace = Namespace(code)
            with namespace.active():
                description = namespace.load().describe(class_name)
        except BadInput as error:
            return {"refused": str(error), "has_no_bot": isinstance(error, NoBot)}
        return {"description": json.loads(json.dumps(description, default=float))}

    return timed(0, Deadline(seconds), describe)[0]


def _description_in(answer: dict[str, Any]) -> object:
    if "refused" in answer:
        error = NoBot if answer.get("has_no_bot") else BadInput
        raise error("{why}", why=str(answer["refused"]))
    return answer.get("description")


def _plug_in_from(
    description: Fields, code: Code, entry: Entry, libraries: tuple[str, ...]
) -> PlugIn:
    """Checks a description, which the plug-in itself could have written."""
    declared = Fields(description.get("parameters", dict), N_("The bot's description"))
    parameters = {
        game or None: {
            name: read_parameter(name, each) for name, each in declared.get(game, dict).items()
        }
        for game in (ALL_GAMES, *GAMES)
    }
    class_name, extends = description.get("class_name", str), description.get("extends", str)
    if not class_name.isidentifier():
        raise BadInput("A name has only letters, digits and underscores.")
    summary = description.get("summary", str).strip().partition("\n")[0]
    family = extends if extends in BUILT_IN else None
    return PlugIn(code, class_name, summary, parameters, family, entry, libraries)


def _where(trace: str, place: str) -> str:
    """Returns " (file, line N)" for the last frame of a traceback in the author's own files."""
    folder = Path(place).parent
    own = [
        f" ({Path(file).name}, line {line})"
        for file, line in re.findall(r'^  File "(.+)", line (\d+)', trace, re.MULTILINE)
        if Path(file).is_relative_to(folder) and "site-packages" not in file
    ]
    return own[-1] if own else ""
