"""The messages that the referee sends to a bot's process.

They travel as pickles, since the referee is trusted. A bot's process answers in lines of JSON,
which the referee checks as it would any input.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from cardhall.ai.programs.command import Command
from cardhall.ai.protocol.parameters import Value
from cardhall.ai.workers.sandbox.confinement import Confinement
from cardhall.engine import View


@dataclass(frozen=True)
class PlugInCode:
    """Where a bot's process finds a plug-in's class."""

    place: str
    """The path of the plug-in's file, or the name of its module."""
    class_name: str
    """The name of the class, which is empty if the plug-in is to have only one."""


@dataclass(frozen=True)
class Settle:
    """The first message, which tells a new process where it lives."""

    confinement: Confinement | None
    own_files: str
    """The folder that holds the copy of all the bot's files."""
    folder: str
    """The bot's own folder in that copy, which becomes the working directory."""
    scratch: str
    code: PlugInCode | Command


class Question(NamedTuple):
    """A request to call one of the bot's methods."""

    method: Literal["choose", "analyse"]
    view: View
    rng_seed: int
    values: Mapping[str, Value] | None
    """The parameters of a new instance of the bot, or None to ask the last instance again."""


Request = Literal["load", "describe"] | Question
