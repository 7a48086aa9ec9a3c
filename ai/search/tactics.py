"""What a game tells the strategies, which themselves know no particular game."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from cardhall.ai.protocol.parameters import Value
from cardhall.ai.search.encoder import Encoder
from cardhall.engine import Action


@dataclass(frozen=True)
class Feature:
    """One measure of a state, for one seat. Its name is the parameter that sets its weight."""

    name: str
    weight: float
    measure: Callable[[Any, int], float]
    help: str


@dataclass(frozen=True)
class Tactics:
    greedy: Callable[[Any], Action]
    """The best immediate gain for the seat to move, from its view or from a state."""
    candidates: Callable[[Any], Sequence[Action]]
    """The actions worth searching in a state; at least one of them ends the path."""
    path_enders: frozenset[str]
    """The kinds of action that end a turn, reveal a card or ask another seat."""
    key: Callable[[Any], Hashable]
    """Equal for states of one turn that are the same position."""
    features: tuple[Feature, ...]
    prospects: Callable[[Any, int], float]
    """A seat's chances at the end of a playout, from 0 to 1, and smooth in its lead."""
    defaults: Mapping[str, Value]
    """Where this game wants another default for a parameter of `lookahead`."""
    games_a_minute: int
    """Roughly, for a table with one `lookahead`. It sets the default number of deals."""
    encoder: Callable[[Any], Encoder]
    """How `master` sees the turn that is under way in a state."""
    close_margin: float
    """A lead in the final scores that is still a close game."""
    training_games: int
    """The games of self-play that made the shipped weights."""
    bargain: Callable[[Any, Random], Action | None] = lambda view, rng: None
    """In a game with trading, the offer to make or the answer to give now, if there is one."""
    pesters: Callable[[Any, Action], bool] = lambda view, action: False
    """Whether an action asks a player for what they have just refused."""
