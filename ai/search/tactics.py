"""What a game tells the strategies, which themselves know no particular game."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any, Protocol

from cardhall.ai.protocol.parameters import Value
from cardhall.ai.search.goal import Goal
from cardhall.ai.search.spaces import Spaces
from cardhall.engine import Action, BadInput, Outcome, State
from cardhall.engine.core.messages import N_


@dataclass(frozen=True)
class Feature:
    """One measure of a state, for one seat. Its name is the parameter that sets its weight."""

    name: str
    weight: float
    measure: Callable[[Any, int], float]
    label: str
    help: str


@dataclass(frozen=True)
class Habit:
    """A sort of action that shows a player's style. Its name is a parameter of `character`."""

    name: str
    shows: Callable[[Any, Action], bool]
    """Whether an action, taken from a view, is of that sort."""
    label: str
    short_label: str


@dataclass(frozen=True)
class Bid:
    """An offer that may be worth making."""

    offer: Action
    chance: float
    """That it is accepted."""
    accepted: State
    """A world after that, in which the partner has been credited with what they gain."""


def _lead(state: State, seat: int) -> float:
    scores = state.scores()
    return scores[seat] - max(scores[:seat] + scores[seat + 1 :])


def _leading(state: State, seat: int) -> float:
    return (state.outcome or Outcome.best_of(state.scores())).share(seat)


class Model(Protocol):
    """A network, without the numpy that it takes to make one."""

    @property
    def encoder(self) -> str: ...

    def evaluate(self, inputs: list[int]) -> list[float]:
        """From the inputs of several ends, one after the other, to the value of each."""


@dataclass(frozen=True)
class Training:
    """What a game needs for `master` and `grandmaster`."""

    encoders: Mapping[str, Any]
    """The classes of `Encoder`, under the names of the bots whose shipped weights they feed."""
    close_margin: float
    """A lead in the final scores that is still a close game."""
    games: int
    """The games of self-play from which `grandmaster`'s shipped weights began."""


@dataclass(frozen=True)
class Tactics:
    """Only `greedy` is required. The defaults are safe, and the rest makes searches better."""

    greedy: Callable[[Any], Action]
    """The best immediate gain for the seat to move, from its view or from a state."""
    candidates: Callable[[Any, bool, Action | None], list[Action]] = lambda state, thorough, last: (
        state.legal_actions()
    )
    """The actions worth searching in a state. Unless it is thorough, at least one is not quiet.

    A thorough search also gets those that only a network can tell from the others. It may give
    its last action, so that it need not try the same ones in every order.
    """
    quiet: frozenset[str] = frozenset()
    """The kinds of action that neither end a turn, reveal a card nor ask another seat.

    A seat can plan past these, since it learns nothing from them.
    """
    ends_turn: Callable[[Any, Action], bool] = lambda state, action: True
    key: Callable[[Any, Any], Hashable] = lambda state, start: state.key()
    """Equal for states that are as good as each other, of the turn that was under way at `start`.
    A game with a network makes it from what the seat on turn knew then, and has seen since."""
    likelihood: Callable[[Any], Callable[[Any], float] | None] = lambda view: None
    """From what the others did, a weight for each world that agrees with a view."""
    features: tuple[Feature, ...] = (
        Feature(
            "lead", 1.0, _lead, N_("Leading"), N_("Weight: Each point ahead of the best opponent")
        ),
    )
    prospects: Callable[[Any, int], float] = _leading
    """A seat's chances at the end of a playout, from 0 to 1."""
    defaults: Mapping[str, Mapping[str, Value]] = field(default_factory=dict)
    """The parameter defaults that this game sets for `lookahead` and `grandmaster`, by strategy."""
    games_a_minute: int = 100
    """Roughly, for a table with one `lookahead`. It sets the default number of deals."""
    training: Training | None = None
    spaces: Spaces | None = None
    """What a game needs for reinforcement learning."""
    goal: Goal | None = None
    bargain: Callable[[Any, Random], Action | None] = lambda view, rng: None
    """In a game with trading, the offer to make or the answer to give now, if there is one."""
    bids: Callable[[Any, Callable[[], Any]], list[Bid]] = lambda view, worlds: []
    """For a bot that values offers itself. The second argument samples a list of worlds."""
    repeats_refused_offer: Callable[[Any, Action], bool] = lambda view, action: False
    """Whether an action asks a player for what they have just refused."""
    habits: tuple[Habit, ...] = ()
    oversight: Callable[[Any, Action], Action] = lambda view, action: action
    """What a player does who misses an action. One that nobody would miss stays as it is."""

    def required_training(self) -> Training:
        if self.training is None:
            raise BadInput(
                "This game has no network to learn, so master and grandmaster cannot play it."
            )
        return self.training
