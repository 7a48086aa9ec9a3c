"""The messages that a program gets for one decision, and the replies to its requests."""

from collections.abc import Mapping
from itertools import chain, islice, zip_longest
from random import Random
from statistics import fmean
from typing import Any

from cardhall.ai.bots.tools import candidates, evaluate, greedy, playout
from cardhall.engine import Action, BadInput, State, View
from cardhall.engine.core.errors import located, unknown
from cardhall.engine.core.fields import Fields
from cardhall.engine.core.messages import N_

MAX_ACTIONS = 1000
MAX_WORLDS = 1000


class ProgramDecision:
    """One decision of an external program, during which it can request samples and playouts.

    Every request uses the same sampled states, so that luck cancels out between actions.
    """

    def __init__(self, view: View, rng: Random) -> None:
        self._view, self._rng = view, rng
        self._seed = rng.getrandbits(31)
        self._worlds: list[State] = []

    def question(self, parameters: Mapping[str, object]) -> dict[str, object]:
        """Returns the message that asks the program to choose an action."""
        view = self._view
        promising = list(dict.fromkeys([greedy(view), *candidates(self._sampled(1)[0])]))
        actions = view.some_actions(MAX_ACTIONS + 1)
        complete = len(actions) <= MAX_ACTIONS
        return {
            "type": "choose",
            "view": view.to_json(),
            "actions": list(map(str, actions if complete else _selection(promising, actions))),
            "complete": complete,
            "candidates": list(map(str, promising)),
            "parameters": dict(parameters),
            "seed": self._seed,
        }

    def reply(self, message: Mapping[str, Any]) -> dict[str, object]:
        """Answers a program's request for samples or playouts.

        A bad request gets an error message and is no forfeit, since a sequence of actions may be
        legal in only some of the samples.
        """
        replies = {"sample": self._sample, "playout": self._playout}
        request, kind = Fields(message, N_("The request")), str(message["request"])
        try:
            if kind not in replies:
                raise unknown("Unknown request {name!r}.", kind, replies)
            if not 1 <= (count := request.get("count", int, 1)) <= MAX_WORLDS:
                raise BadInput("'count' must be from 1 to {most:,}.", most=MAX_WORLDS)
            return {"type": kind, **replies[kind](request, self._sampled(count))}
        except BadInput as error:
            return {"type": "error", "message": str(error)}

    def _sampled(self, count: int) -> list[State]:
        self._worlds += [self._view.sample(self._rng) for _ in range(count - len(self._worlds))]
        return self._worlds[:count]

    def _sample(self, request: Fields, worlds: list[State]) -> dict[str, object]:
        return {"worlds": [world.position() for world in worlds]}

    def _playout(self, request: Fields, worlds: list[State]) -> dict[str, object]:
        line = request.each("actions", str)
        turns = None if request.data.get("turns") is None else request.count("turns")
        values = []
        for world in worlds:
            state = world.copy()
            for notation in line:
                with located(repr(notation[:100])):
                    state.advance(state.parse(notation))
            playout(state, turns=turns)
            values.append(evaluate(state, self._view.to_move))
        return {"value": fmean(values), "values": values}


def _selection(promising: list[Action], actions: list[Action]) -> list[Action]:
    """Picks at most MAX_ACTIONS actions: the promising ones, then one of each kind in turn."""
    by_kind: dict[str, list[Action]] = {}
    for action in actions:
        by_kind.setdefault(action.kind, []).append(action)
    in_turn = filter(None, chain.from_iterable(zip_longest(*by_kind.values())))
    return list(islice(dict.fromkeys(chain(promising, in_turn)), MAX_ACTIONS))
