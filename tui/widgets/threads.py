"""Runs a widget's method in a thread, in the language of the app that started it."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from textual.dom import DOMNode

from cardhall.tui.text.language import current_reader, write_for

P = ParamSpec("P")
Node = TypeVar("Node", bound=DOMNode)
Method = Callable[Concatenate[Node, P], None]


def in_a_thread(group: str) -> Callable[[Method[Node, P]], Method[Node, P]]:
    """Makes a decorator that runs a method as a Textual worker in a thread.

    It replaces Textual's `work(thread=True)`, whose thread would write every message in English.
    """

    def decorate(method: Method[Node, P]) -> Method[Node, P]:
        @wraps(method)
        def start(node: Node, /, *args: P.args, **kwargs: P.kwargs) -> None:
            reader = current_reader()

            def work() -> None:
                write_for(reader)
                method(node, *args, **kwargs)

            node.run_worker(work, method.__name__, group, thread=True)

        return start

    return decorate
