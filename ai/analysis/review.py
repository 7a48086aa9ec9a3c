"""Reviews a game: rates each turn, and sums the ratings up for each player."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from cardhall.ai.analysis.judge import MoveReview, Verdict, judge
from cardhall.ai.analysis.turns import PlayedTurn
from cardhall.ai.protocol.bot import BotMaker
from cardhall.engine import Outcome

_HALVING_LOSS = 0.05
"""The loss in winning chance, as in `MoveReview.loss`, that halves a turn's accuracy."""


@dataclass(frozen=True)
class TurnReview:
    """The coach's ratings of the decisions in one turn."""

    seat: int
    number: int
    moves: tuple[MoveReview, ...]

    @property
    def chances(self) -> float:
        """Returns the player's winning chance at the end of the turn."""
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
    """A breakdown of one player's result. The four parts add up to their share of the win."""

    par: float
    """The share of the win that each seat has in an even game."""
    own_play: float
    """The winning chance that the player's own turns lost, as 0 or a negative number."""
    others_play: float
    """The winning chance that the player gained from the opponents' mistakes."""
    luck: float
    """The rest of the result: the deal, the draws, and whatever the coach misjudged."""


def review_turn(coach: BotMaker, turn: PlayedTurn, advise: bool = True) -> TurnReview:
    moves = tuple(judge(coach, moment, advise) for moment in turn.moments)
    return TurnReview(turn.seat, turn.number, moves)


def accuracy(turns: Sequence[TurnReview]) -> float:
    """Returns the mean accuracy of one or more turns, from 0 to 1 for perfect play."""
    return fmean(accuracy_at(turn.loss) for turn in turns)


def accuracy_at(loss: float) -> float:
    return float(0.5 ** (loss / _HALVING_LOSS))


def commonest_idea(mistakes: Sequence[TurnReview]) -> tuple[str, int] | None:
    """Returns the idea that is the reason for the most mistakes, and how many those are."""
    costliest_first = sorted(mistakes, key=lambda turn: -turn.loss)
    ideas = Counter(reason.idea for turn in costliest_first if (reason := turn.worst.reason))
    return next(iter(ideas.most_common(1)), None)


def account(turns: Sequence[TurnReview], seat: int, outcome: Outcome) -> Account:
    """Splits a seat's result into its own play, the opponents' play and luck.

    `turns` must have the turns of all seats. What one seat loses, the others gain equally.
    """
    seats = len(outcome.scores)
    own = -sum(turn.cost for turn in turns if turn.seat == seat)
    others = sum(turn.cost for turn in turns if turn.seat != seat) / (seats - 1)
    return Account(1 / seats, own, others, outcome.share(seat) - 1 / seats - own - others)
