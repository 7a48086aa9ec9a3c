"""Works out which built-in bot or plug-in the name of a strategy refers to."""

from collections.abc import Callable, Mapping

from cardhall.ai.bots import BUILT_IN
from cardhall.ai.programs.command import PROGRAM
from cardhall.engine import BadInput
from cardhall.engine.core.errors import unknown


def is_python_file(place: str) -> bool:
    """Tells a plug-in's file from the name of a module. The suffix may be in any letter case."""
    return place.lower().endswith(".py")


def split_strategy(strategy: str) -> tuple[str, str]:
    """Splits a plug-in's strategy into its file or module, and its class, which may be empty."""
    if is_python_file(strategy):
        return strategy, ""
    place, _, class_name = strategy.rpartition(":")
    return place, class_name


def resolve_strategy(strategy: str, installed: Callable[[], Mapping[str, str]]) -> str:
    """Returns a built-in strategy's name, or the `file.py` or `module:Class` of a plug-in.

    `installed` is called only if it is needed, since listing the installed packages is slow.
    """
    if strategy.lower() in (*BUILT_IN, PROGRAM):
        return strategy.lower()
    if "=" in split_strategy(strategy)[1]:
        raise BadInput(
            "A strategy has no values. Give each parameter a key, or write `extends` instead."
        )
    if split_strategy(strategy)[0]:
        return strategy
    offered = {name.lower(): plug_in for name, plug_in in installed().items()}
    if strategy.lower() not in offered:
        known = [*offered, *BUILT_IN, PROGRAM, "FILE.py:CLASS", "MODULE:CLASS"]
        raise unknown("Unknown strategy {name!r}.", strategy, known)
    return offered[strategy.lower()]
