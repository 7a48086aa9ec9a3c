"""Building blocks for bots that search, in any game. `cardhall.ai.toolkit` makes them public."""

import sys
from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import TYPE_CHECKING

from cardhall.ai.games import TACTICS
from cardhall.ai.learning.files import shipped_network
from cardhall.ai.search.evaluator import End
from cardhall.ai.search.learned import Learned
from cardhall.ai.search.move_graph import MoveGraph
from cardhall.ai.search.playout import play_turns
from cardhall.engine import Action, BadInput, State, View
from cardhall.engine.core.errors import Refused

if TYPE_CHECKING:
    import networkx as nx

GRAPH_NODES = 200


def greedy(state_or_view: State | View) -> Action:
    """Returns the action that the bot `greedy` takes, except that it never trades."""
    _require_decision(state_or_view)
    return TACTICS[state_or_view.game].greedy(state_or_view)


def candidates(state: State) -> list[Action]:
    """Returns the legal actions that are worth searching, `greedy`'s among them.

    The list is empty if the game is over.
    """
    _require_state(state)
    if state.outcome:
        return []
    tactics = TACTICS[state.game]
    return list(dict.fromkeys([*tactics.graph_candidates(state, None), tactics.greedy(state)]))


def playout(
    state: State, policy: Callable[[State], Action] | None = None, turns: int | None = None
) -> None:
    """Plays a state on in place, for a number of turns or to the end of the game.

    `policy` chooses every action, and is `greedy` by default. No events are recorded, and the
    earlier ones are dropped.
    """
    _require_state(state)
    if turns is not None and turns < 0:
        raise BadInput("turns must be 0 or more, not {turns}.", turns=turns)
    choose = _checked(policy) if policy else TACTICS[state.game].greedy
    play_turns(state, sys.maxsize if turns is None else turns, choose)


def move_graph(view: View, rng: Random) -> "nx.DiGraph[int]":
    """Builds the graph of what the viewer can do before it learns something new.

    The graph starts from one sampled state, which is node 0. Each node has a `state`, and each edge
    an `action`.
    """
    if not isinstance(view, View) or not isinstance(rng, Random):
        raise BadInput("This takes a view, such as state.view(seat), and a random.Random.")
    _require_decision(view)
    # The game's own key also merges positions that are only equivalent, such as with two rows
    # swapped. That suits `lookahead`, which follows only the path that created each node. Here
    # every path must be legal, so only equal positions are merged.
    tactics = replace(
        TACTICS[view.game],
        graph_candidates=lambda state, *_: candidates(state),
        key=lambda state, _: state.key(),
    )
    return MoveGraph(view.sample(rng), tactics, GRAPH_NODES).graph


def evaluate(state: State, seat: int) -> float:
    """Estimates a seat's winning chance, from 0 to 1.

    `greedy` plays a copy of the state on to the end of the seat's own turn, and `master`'s network
    values that position. The network of `grandmaster` would not do: it expects better opponents
    than `greedy`, so a turn that has been ended would look better than one that goes on.
    """
    _require_state(state)
    if seat not in range(state.players):
        raise BadInput(
            "There is no seat {seat!r}; seats run from 0 to {last}.",
            seat=seat,
            last=state.players - 1,
        )
    tactics, state = TACTICS[state.game], state.copy()
    if not tactics.training:
        return state.outcome.share(seat) if state.outcome else tactics.prospects(state, seat)
    evaluator = None
    while state.outcome is None:
        action = tactics.greedy(state)
        if state.to_move == state.turn == seat:
            network = shipped_network(state.game, "master")
            evaluator = evaluator or Learned(tactics, network, state.copy())
            if tactics.ends_turn(state, action):
                return evaluator.values(seat, [End(state, action)])[0]
        state.advance(action)
    return state.outcome.share(seat)


def _checked(policy: Callable[[State], Action]) -> Callable[[State], Action]:
    """Wraps a policy so that an illegal action raises an error and cannot corrupt the state."""
    return lambda state: state.parse(str(policy(state)))


def _require_decision(position: State | View) -> None:
    if position.outcome:
        raise Refused.GAME_OVER.refusal()
    if isinstance(position, View) and not position.is_to_move:
        raise Refused.NOT_YOUR_TURN.refusal()


def _require_state(state: object) -> None:
    if not isinstance(state, State):
        raise BadInput(
            "This takes a state, such as view.sample(rng), and not a {kind}.",
            kind=type(state).__name__,
        )
