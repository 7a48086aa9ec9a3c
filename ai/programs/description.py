"""Asks a program which parameters it has."""

import threading
from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass
from typing import Any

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
_KEYS = ("default", "type", "low", "high", "choices", "help", "label", "effort")


@dataclass(frozen=True)
class Program:
    """All that Cardhall knows of an external program: its command, summary and parameters."""

    command: Command
    summary: str
    parameters: Mapping[str, Parameter]


def describe(command: Command, seconds: float = DESCRIBE_SECONDS) -> Program:
    """Runs a program once, to ask for its description and its parameters.

    Raises BadInput if it cannot be started, or if it declares a parameter wrongly.
    """
    answer = _answer(command, seconds)
    parameters = {}
    for name, declared in typed(answer.get("parameters", {}), dict, "parameters").items():
        with located(Message("The program's parameter {name!r}", name=name)):
            parameters[name] = _parameter(name, declared)
    summary = typed(answer.get("description", ""), str, "description").strip().partition("\n")[0]
    return Program(command, summary or " ".join(command.words), parameters)


def _answer(command: Command, seconds: float) -> dict[str, Any]:
    """Sends a program the `describe` message, and returns its answer or an empty one.

    Its input is closed after the message, so that a program that ignores the message ends at once.
    """
    try:
        channel = Channel(command)
    except ProgramFailed as failure:
        raise BadInput("{why}", why=str(failure)) from None
    deadline = threading.Timer(seconds, channel.kill)
    deadline.start()
    with closing(channel):
        try:
            channel.send({"type": "describe", "protocol": PROTOCOL}, last=True)
            return channel.receive()
        # A program need not describe itself. If it fails in a game too, it forfeits with the
        # reason.
        except ProgramFailed:
            return {}
        finally:
            deadline.cancel()


def _parameter(name: str, declared: object) -> Parameter:
    if not name.isidentifier():
        raise BadInput("A name has only letters, digits and underscores.")
    given = typed(declared, dict, Message("It"))
    for key in given:
        if key not in _KEYS:
            raise unknown("Unknown key {name!r}.", key, _KEYS)
    default, choices = given.get("default"), typed(given.get("choices", []), list, "choices")
    if not all(isinstance(value, Value) for value in [default, *choices]):
        raise BadInput("It needs a default. That and any choices are numbers, texts or booleans.")
    bounds = {key: given[key] for key in ("low", "high") if given.get(key) is not None}
    if not all(type(bound) in (int, float) for bound in bounds.values()):
        raise BadInput("low and high must be numbers.")
    if type(default) is int and given.get("type") == "float":
        default = float(default)  # JavaScript, for one, writes 1.0 as 1
    if given.get("type", kind := type(default).__name__) != kind:
        raise BadInput("Its type must be that of its default, {kind}.", kind=kind)
    assert default is not None
    words: dict[str, Any] = {key: typed(given.get(key, ""), str, key) for key in ("help", "label")}
    effort = SWITCH.read("effort", given.get("effort") or False)
    parameter: Parameter = param(default, **bounds, **words, choices=choices, effort=effort)
    return parameter
