"""Describes a plug-in as plain data, which Cardhall can use without importing the plug-in."""

from collections.abc import Mapping
from dataclasses import dataclass

from cardhall.ai.entries.entry import Entry
from cardhall.ai.protocol.parameters import Parameter
from cardhall.engine import BadInput


class NoBot(BadInput):
    """The error for a file that loads but has no bot class. In a folder of bots, it is a helper."""


@dataclass(frozen=True)
class Code:
    """The source of a plug-in, which identifies it and is sent to the workers that run it."""

    place: str
    """The path of the plug-in's file, or the name of its module."""
    source: str | None
    helpers: tuple[tuple[str, str], ...] = ()
    """The files beside the plug-in that it imports, each as its relative path and its source."""


@dataclass(frozen=True)
class PlugIn:
    """A user's bot class, as inspection found it: its code, its summary and its parameters."""

    code: Code
    class_name: str
    summary: str
    parameters: Mapping[str | None, Mapping[str, Parameter]]
    """The bot's parameters for each game, and under None those of all games."""
    extends: str | None
    """The name of the built-in strategy that the bot's class inherits from, if any."""
    entry: Entry
    libraries: tuple[str, ...]
    """The modules that the plug-in imports, apart from its own."""
