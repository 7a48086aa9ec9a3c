"""Going over a game: a verdict on each turn, and what they add up to."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from cardhall.ai.analysis.judge import MoveReview, Verdict, judge
from cardhall.ai.analysis.turns import PlayedTurn
from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import Outcome

_HALVING_LOSS = 0.05
"""Each loss of this size halves a turn's accuracy."""


@dataclass(frozen=True)
class TurnReview:
    seat: int
    number: int
    moves: tuple[MoveReview, ...]

    @property
    def chances(self) -> float:
        """As the turn ended."""
        return self.moves[-1].after

    @property
    def cost(self) -> float:
        return sum(move.cost for move in self.moves)

    @property
    def loss(self) -> float:
        return sum(move.loss for move in self.moves)

    @property
    def verdict(self) -> Verdict:
        return Verdict.of(self.loss)

    @property
    def worst(self) -> MoveReview:
        return max(self.moves, key=lambda move: move.loss)


@dataclass(frozen=True)
class Account:
    """Where a seat's result came from. The parts add up to its share of the win."""

    par: float
    own_play: float
    """What its own turns cost, so never above 0."""
    others_play: float
    """What the opponents' turns gave it."""
    luck: float
    """The rest: the deal and the draws, and whatever the coach misjudged."""


def review_turn(coach: BotSpec, turn: PlayedTurn, advise: bool = True) -> TurnReview:
    moves = tuple(judge(coach, moment, advise) for moment in turn.moments)
    return TurnReview(turn.seat, turn.number, moves)


def accuracy(turns: Sequence[TurnReview]) -> float:
    """From 0 to 1, of one turn or more."""
    return fmean(0.5 ** (turn.loss / _HALVING_LOSS) for turn in turns)


def account(turns: Sequence[TurnReview], seat: int, outcome: Outcome) -> Account:
    """`turns` are those of every seat. What one throws away, the others get in equal parts."""
    seats = len(outcome.scores)
    own = -sum(turn.cost for turn in turns if turn.seat == seat)
    others = sum(turn.cost for turn in turns if turn.seat != seat) / (seats - 1)
    return Account(1 / seats, own, others, outcome.share(seat) - 1 / seats - own - others)
