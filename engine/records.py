"""Stores a game as its seed and its actions: the one format for logs, replays and bug reports."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

from cardhall.engine.core.action import Action
from cardhall.engine.core.errors import BadInput, IllegalAction, located
from cardhall.engine.core.fields import Fields, typed
from cardhall.engine.core.messages import N_, Message
from cardhall.engine.core.protocol import Outcome, View
from cardhall.engine.core.state import State
from cardhall.engine.games import find_game, from_position, new_game

FORMAT = 2
"""The newest format. It added stand-ins after a forfeit, so only such a record is written in it."""
RETIRED = "retired"
"""The kind of forfeit of a bot that is no longer asked, because it kept running out of time."""
_KEYS = ("format", "game", "seed", "players", "rules", "start", "actions", "outcome")


@dataclass(frozen=True)
class Fault:
    """A seat's forfeit, as stored under a record's keys `fault` and `later_faults`."""

    seat: int
    kind: str
    """The kind of failure: `exception`, `illegal`, `exit`, `timeout`, `memory` or `retired`."""
    step: int | None = None
    """The number of actions before the forfeit. Any later action of the seat is a stand-in's. In
    format 1 this is None, and a forfeit always ends the game."""


class ViewedStep(NamedTuple):
    """One action of a recorded game, with all that its seat knew when it chose."""

    number: int
    """The index of the action in the record, from 0."""
    view: View
    action: Action


@dataclass
class Record:
    """A finished or unfinished game, stored as its seed, its rules and its actions in notation."""

    game: str
    seed: int
    players: list[str]
    rules: Mapping[str, object] = field(default_factory=dict)
    actions: list[str] = field(default_factory=list)
    outcome: Outcome | None = None
    start: dict[str, Any] | None = None
    """The position that the game began from, or None if it was dealt from the seed."""
    extra: dict[str, Any] = field(default_factory=dict)
    """Any further JSON keys, kept as they are. Those that Cardhall writes are read through typed
    classes: `Fault` here, a tournament's `Labels` and `Clocks`, and a save's `Sitting`."""

    @property
    def fault(self) -> Fault | None:
        """Returns the game's first forfeit, if it had one."""
        return next(iter(self.faults), None)

    @property
    def faults(self) -> tuple[Fault, ...]:
        """Lists the game's forfeits in order. At least one seat has none."""
        if self.extra.get("fault") is None:
            return ()
        later = typed(self.extra.get("later_faults", []), list, "later_faults")
        faults = tuple(map(self._read_fault, [self.extra["fault"], *later]))
        if not len(faults) == len({fault.seat for fault in faults}) < len(self.players):
            raise BadInput("A seat can forfeit only once, and one seat must be left.")
        return faults

    @classmethod
    def from_json(cls, data: object) -> Self:
        fields = Fields(data, N_("The record"))
        fields.check_format(FORMAT)
        game = find_game(fields.get("game", str))
        players = fields.each("players", str)
        outcome = None
        if fields.data.get("outcome") is not None:
            result = Fields(fields.data["outcome"], N_("The record's outcome"))
            outcome = Outcome(
                tuple(result.each("winners", int)), tuple(result.each("scores", int, len(players)))
            )
        return cls(
            game=game.name,
            seed=fields.get("seed", int),
            players=players,
            rules=game.rules.read(fields.data.get("rules")),
            actions=fields.each("actions", str),
            outcome=outcome,
            start=None if fields.data.get("start") is None else fields.get("start", dict),
            extra={key: value for key, value in fields.data.items() if key not in _KEYS},
        )

    def to_json(self) -> dict[str, Any]:
        return {
            "format": FORMAT if self.fault and self.fault.step is not None else 1,
            **self.extra,
            "game": self.game,
            "seed": self.seed,
            "players": list(self.players),
            "rules": dict(find_game(self.game).rules.read(self.rules)),
            **({} if self.start is None else {"start": self.start}),
            "actions": list(self.actions),
            "outcome": self.outcome and self.outcome.to_json(),
        }

    def opening(self) -> State:
        """Returns a new state of the game before its first action."""
        if self.start is None:
            return new_game(self.game, len(self.players), self.seed, self.rules)
        with located("start"):
            state = from_position({"rules": self.rules, "seed": self.seed, **self.start})
        rules = find_game(self.game).rules.read(self.rules)
        if (state.game, state.players, state.rules) != (self.game, len(self.players), rules):
            raise BadInput("The start position differs from the record in game, seats or rules.")
        return state

    def state_at(self, n: int) -> State:
        """Returns the state after the first `n` actions, in which `actions[n]` was chosen."""
        n = typed(n, int, "n")
        if not 0 <= n <= len(self.actions):
            raise BadInput(
                "The record has states from 0 to {last}, not {n}.", last=len(self.actions), n=n
            )
        state = self.opening()
        for _step in walk(state, self.actions[:n]):
            pass
        return state

    def steps(self) -> Iterator[ViewedStep]:
        """Replays the game once, and yields each action with the view of the seat that took it."""
        for step in walk(self.opening(), self.actions):
            yield ViewedStep(step.number, step.state.view(step.state.to_move), step.action)

    def replay(self) -> State:
        """Replays the whole game, and returns the state after the last action.

        Raises BadInput if an action is illegal, or if the recorded outcome is not the real one.
        """
        state = self.state_at(len(self.actions))
        reached = state.outcome
        if (faults := self.faults) and (reached or ends_game(faults, state.players)):
            reached = outcome_after(faults, state.scores())
        if reached != self.outcome:
            raise BadInput(
                "The actions lead to {reached}, but the record says {recorded}.",
                reached=_describe(reached),
                recorded=_describe(self.outcome),
            )
        return state

    def _read_fault(self, data: object) -> Fault:
        fault = Fields(data, N_("The record's fault"))
        step = (
            None if fault.data.get("step") is None else fault.count("step", most=len(self.actions))
        )
        seat = fault.count("seat", most=len(self.players) - 1)
        return Fault(seat, str(fault.data.get("kind")), step)


class RecordedStep(NamedTuple):
    """One action of a recorded game, and the state in which it was chosen."""

    number: int
    """The index of the action in the record, from 0."""
    state: State
    """The state before the action. It is not a copy, so it changes as the walk goes on."""
    action: Action
    begins_turn: bool
    """Whether this is the first action of a turn, or the first of the walk."""


def walk(state: State, actions: Iterable[str]) -> Iterator[RecordedStep]:
    """Applies recorded actions to `state` in place, and yields each one just before it is applied.

    Raises BadInput, with the number of the action, if one is illegal.
    """
    previous_turn = None
    for number, text in enumerate(actions):
        try:
            action = state.parse(text)
        except IllegalAction:
            with located(Message("action {number}, {text!r}", number=number + 1, text=text)):
                raise
        yield RecordedStep(number, state, action, begins_turn=state.turn != previous_turn)
        previous_turn = state.turn
        state.apply(action)


def ends_game(faults: Sequence[Fault], players: int) -> bool:
    """Tells whether these forfeits end a game at once, because only one seat is left."""
    return len(faults) == players - 1 or any(fault.step is None for fault in faults)


def outcome_after(faults: Sequence[Fault], scores: Sequence[int]) -> Outcome:
    """Returns the outcome of a game with these forfeits: the best of the other seats wins.

    In format 1 all the other seats share the win, since they could not play on.
    """
    left = [seat for seat in range(len(scores)) if all(seat != fault.seat for fault in faults)]
    if all(fault.step is not None for fault in faults):
        best = max(scores[seat] for seat in left)
        left = [seat for seat in left if scores[seat] == best]
    return Outcome(tuple(left), tuple(scores))


def _describe(outcome: Outcome | None) -> Message:
    if outcome is None:
        return Message("an unfinished game")
    return Message("winners {winners} with scores {scores}", **outcome.to_json())
