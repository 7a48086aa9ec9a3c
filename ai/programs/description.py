"""Asks a program which parameters it has."""

import threading
from collections.abc import Mapping
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from typing import Any

from cardhall.ai.entries.entry import Entry
from cardhall.ai.programs.channel import Channel, ProgramFailed
from cardhall.ai.programs.command import Command
from cardhall.ai.protocol.parameters import Parameter, Value, param
from cardhall.engine import BadInput
from cardhall.engine.core.errors import located, unknown
from cardhall.engine.core.fields import typed
from cardhall.engine.core.messages import Message
from cardhall.engine.core.values import SWITCH

PROTOCOL = 1
DESCRIBE_SECONDS = 10.0
_KEYS = ("default", "type", "low", "high", "choices", "help", "label", "effort", "step")


@dataclass(frozen=True)
class Program:
    """All that Cardhall knows of an external program: its command, summary and parameters."""

    command: Command
    summary: str
    parameters: Mapping[str, Parameter]
    entry: Entry | None = None
    """The program's files, or None if it was started by the toolkit, which needs no copy."""
    fingerprint: str = ""
    """The command's fingerprint at the time when those files were read."""


def describe(command: Command, seconds: float = DESCRIBE_SECONDS) -> Program:
    """Runs a program once, to ask for its description and its parameters.

    Raises BadInput if it cannot be started, or if it declares a parameter wrongly.
    """
    return read_description(command, ask_for_description(command, seconds))


def ask_for_description(command: Command, seconds: float = DESCRIBE_SECONDS) -> dict[str, Any]:
    """Sends a program the `describe` message, and returns its answer or an empty one.

    Its input is closed after the message, so that a program that ignores the message ends at once.
    """
    try:
        channel = Channel(command)
    except ProgramFailed as failure:
        raise BadInput("{why}", why=str(failure)) from None
    answer: dict[str, Any] = {}

    def ask() -> None:
        # A program need not describe itself. The other errors mean that the time is up, and that
        # the channel has been closed.
        with suppress(ProgramFailed, ValueError, OSError):
            channel.send({"type": "describe", "protocol": PROTOCOL}, last=True)
            answer.update(channel.receive())

    # Killing the program would not end the wait, if a process that it started keeps the pipe open.
    with closing(channel):
        asking = threading.Thread(target=ask, daemon=True)
        asking.start()
        asking.join(seconds)
        return dict(answer)


def read_description(command: Command, description: object) -> Program:
    """Checks a program's answer to `describe`. Raises BadInput for a wrong parameter."""
    answer, parameters = typed(description, dict, "description"), {}
    for name, declared in typed(answer.get("parameters", {}), dict, "parameters").items():
        with located(Message("The program's parameter {name!r}", name=name)):
            parameters[name] = read_parameter(name, declared)
    summary = typed(answer.get("description", ""), str, "description").strip().partition("\n")[0]
    return Program(command, summary or " ".join(command.words), parameters)


def read_parameter(name: str, declared: object) -> Parameter:
    """Checks the declaration of a parameter, which a bot has sent as JSON."""
    if not name.isidentifier():
        raise BadInput("A name has only letters, digits and underscores.")
    given = typed(declared, dict, Message("It"))
    for key in given:
        if key not in _KEYS:
            raise unknown("Unknown key {name!r}.", key, _KEYS)
    default, choices = given.get("default"), typed(given.get("choices", []), list, "choices")
    if not all(isinstance(value, Value) for value in [default, *choices]):
        raise BadInput("It needs a default. That and any choices are numbers, texts or booleans.")
    bounds = {key: given[key] for key in ("low", "high", "step") if given.get(key) is not None}
    if not all(type(bound) in (int, float) for bound in bounds.values()):
        raise BadInput("low and high must be numbers.")
    if type(default) is int and given.get("type") == "float":
        default = float(default)  # JavaScript, for one, writes 1.0 as 1
    if given.get("type", kind := type(default).__name__) != kind:
        raise BadInput("Its type must be that of its default, {kind}.", kind=kind)
    assert default is not None
    words: dict[str, Any] = {key: typed(given.get(key, ""), str, key) for key in ("help", "label")}
    effort = SWITCH.read("effort", given.get("effort") or False)
    step = bounds.pop("step", None)
    parameter: Parameter = param(default, **bounds, **words, choices=choices, effort=effort)
    return replace(parameter, step=step)
