"""A plug-in as data: all that Cardhall needs of it without importing it."""

from collections.abc import Mapping
from dataclasses import dataclass

from cardhall.ai.protocol.parameters import Parameter
from cardhall.engine import BadInput


class NoBot(BadInput):
    """A file loads, and has no bot class. In a folder of bots it is a helper."""


@dataclass(frozen=True)
class Code:
    """It identifies a plug-in, and travels to its workers."""

    place: str
    """The path of a file, or the name of a module."""
    source: str | None
    helpers: tuple[tuple[str, str], ...] = ()
    """The files beside it that it imports, each with its relative path and its source."""


@dataclass(frozen=True)
class PlugIn:
    code: Code
    class_name: str
    summary: str
    parameters: Mapping[str | None, Mapping[str, Parameter]]
    """By game, and under None those of any game."""
    extends: str | None
    """The built-in strategy that it is a subclass of."""
