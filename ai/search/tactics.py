"""The interface through which a game gives its knowledge to the strategies, which know no game."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any, Protocol

from cardhall.ai.protocol.parameters import Value
from cardhall.ai.search.goal import Goal
from cardhall.ai.search.school import School
from cardhall.ai.search.spaces import Spaces
from cardhall.engine import Action, BadInput, Outcome, State
from cardhall.engine.core.messages import N_

Candidates = Callable[[Any, Action | None], list[Action]]
"""A function of `(state, last)` that lists the actions worth searching. `last` is the search's
previous action, if it gives one, so that the same actions are not tried in every order."""


@dataclass(frozen=True)
class Breadth:
    """The limits of a search through the rest of a turn."""

    candidates: Candidates
    max_nodes: int
    """The number of positions after which each line is finished greedily."""
    thinning: int = 4
    """After an action with a random result, only one in this many samples is searched further.
    Otherwise a turn with several taxes and thefts would take seconds."""


@dataclass(frozen=True)
class Feature:
    """One measure of how good a state is for a seat. `lookahead` has a weight of the same name."""

    name: str
    weight: float
    measure: Callable[[Any, int], float]
    label: str
    help: str


@dataclass(frozen=True)
class Habit:
    """The name and the test for a kind of action that shows a player's style, such as stealing.

    The bot strategy `character` has a parameter of that name, which says how much it likes them.
    """

    name: str
    shows: Callable[[Any, Action], bool]
    """A function that tells whether an action, taken from a view, shows this habit."""
    label: str
    short_label: str


@dataclass(frozen=True)
class Bid:
    """A trade offer that may be worth making, with what a bot needs to value it."""

    offer: Action
    chance: float
    """The estimated probability that the offer is accepted."""
    accepted: State
    """A sampled state after the trade, with the partner's expected gain added to their score."""


def _all_actions(state: State, last: Action | None) -> list[Action]:
    return state.legal_actions()


def _lead(state: State, seat: int) -> float:
    scores = state.scores()
    return scores[seat] - max(scores[:seat] + scores[seat + 1 :])


def _leading(state: State, seat: int) -> float:
    return (state.outcome or Outcome.best_of(state.scores())).share(seat)


class Model(Protocol):
    """The interface of a trained network, which lets the search do without importing numpy."""

    @property
    def encoder(self) -> str: ...

    def evaluate(self, inputs: list[int]) -> list[float]:
        """Returns the value of each of several positions, given their inputs in one flat list."""


@dataclass(frozen=True)
class Training:
    """What a game must provide so that `master` and `grandmaster` can learn it and play it."""

    encoders: Mapping[str, Any]
    """The game's subclasses of `Encoder`, each under the name of the bot whose network uses it."""
    master_candidates: Candidates
    """The actions that `master` tries, which must never change."""
    close_margin: float
    """A lead in the final scores that still counts as a close game. It scales the reward."""
    sampled_kinds: Mapping[str, int]
    """For each numerous kind of action, how many of its candidates self-play tries at once."""
    games: int
    """The default length of a training run, in games."""


@dataclass(frozen=True)
class Tactics:
    """All that the built-in bots know about one game.

    Only `greedy` is required. The other fields have safe defaults, and make the searches better.
    """

    greedy: Callable[[Any], Action]
    """A function that gives the action with the best immediate gain, from a view or a state."""
    candidates: Candidates = _all_actions
    """The actions that `grandmaster` tries."""
    graph_candidates: Candidates = _all_actions
    """The actions that `lookahead` tries, and that the toolkit offers. They leave out any that
    differ only in ways that features cannot tell. At least one of them is not quiet."""
    quick_candidates: Candidates = _all_actions
    """The few actions that `ismcts` and rollouts try. At least one of them is not quiet."""
    is_opening: Callable[[Any], bool] = lambda state: False
    """A function that tells whether every line from a state begins by revealing a card. The rest of
    the turn is searched again once that card is known, so a narrower search will do until then."""
    quiet: frozenset[str] = frozenset()
    """The kinds of action that do not end a turn, reveal a card or need another seat's answer.

    A seat can plan past these, since it learns nothing from them.
    """
    ends_turn: Callable[[Any, Action], bool] = lambda state, action: True
    key: Callable[[Any, Any], Hashable] = lambda state, start: state.key()
    """A function of `(state, start)` that is equal for equivalent states of the turn that `start`
    is in. In a game with a network it may use only what the seat on turn can know."""
    features: tuple[Feature, ...] = (
        Feature(
            "lead", 1.0, _lead, N_("Leading"), N_("Weight: Each point ahead of the best opponent")
        ),
    )
    prospects: Callable[[Any, int], float] = _leading
    """A function that estimates a seat's winning chance, from 0 to 1, at the end of a playout."""
    defaults: Mapping[str, Mapping[str, Value]] = field(default_factory=dict)
    """The parameter defaults that this game sets for the searching bots, by strategy."""
    games_a_minute: int = 100
    """Roughly how many games with one `lookahead` take a minute. Default run lengths use it."""
    training: Training | None = None
    spaces: Spaces | None = None
    """The game's steps and observations, if it supports reinforcement learning."""
    goal: Goal | None = None
    """The goal of the game's puzzles, if it has any."""
    school: School | None = None
    """The game's ideas, if it has any. A game with puzzles needs them, for the puzzles' themes."""
    bargain: Callable[[Any, Random], Action | None] = lambda view, rng: None
    """A function that gives the trade offer to make or the answer to give now, or None."""
    bids: Callable[[Any, Callable[[], Any]], list[Bid]] = lambda view, worlds: []
    """A function that lists promising trade offers, for a bot that values them itself. It takes a
    view, and a function that samples a list of states."""
    repeats_refused_offer: Callable[[Any, Action], bool] = lambda view, action: False
    """A function that tells whether an action asks a player for what they have just refused."""
    habits: tuple[Habit, ...] = ()
    oversight: Callable[[Any, Action], Action] = lambda view, action: action
    """A function that gives the action that a player takes who overlooks a given one. An action
    that nobody would overlook is returned unchanged."""

    def required_training(self) -> Training:
        if self.training is None:
            raise BadInput(
                "This game has no network to learn, so master and grandmaster cannot play it."
            )
        return self.training
