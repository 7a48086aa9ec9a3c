"""What the reviews of the player's own games add up to."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple, Self

from cardhall.ai.analysis.review import accuracy_at
from cardhall.engine import BadInput
from cardhall.tournaments.storage.paths import reviews_dir
from cardhall.tui.saves.reviews import name_of, own_reviews
from cardhall.tui.saves.saved_game import SavedGame


class IdeaCost(NamedTuple):
    """How often the player's mistakes went against one idea, and what that cost."""

    idea: str
    mistakes: int
    cost: float
    """The winning chance that those mistakes lost in all."""


@dataclass(frozen=True)
class Insights:
    accuracies: list[float]
    """The accuracy of each reviewed game, in the order in which they were played."""
    ideas: list[IdeaCost]
    """The ideas that have cost anything, the costliest first."""

    @classmethod
    def read(cls, game: str, finished: Sequence[SavedGame]) -> Self:
        """Sums up the reviews of those finished games that have one."""
        stored = dict(own_reviews(reviews_dir(), game))
        seeds = {review.game.get("seed") for review in stored.values() if review.turns}
        accuracies, mistakes, costs = [], Counter[str](), dict[str, float]()
        for saved in (saved for saved in finished if saved.record.seed in seeds):
            review = None
            with suppress(BadInput):
                review = stored.get(name_of(saved.record, saved.sitting.owner or 0))
            if not (review and review.turns):
                continue
            losses = (sum(move.loss for move in turn) for turn in review.turns)
            accuracies.append(fmean(map(accuracy_at, losses)))
            for move in (move for turn in review.turns for move in turn if move.is_mistake):
                if reason := move.reason(game):
                    mistakes[reason.idea] += 1
                    costs[reason.idea] = costs.get(reason.idea, 0) + move.before - move.after
        ideas = [IdeaCost(idea, mistakes[idea], cost) for idea, cost in costs.items()]
        return cls(accuracies, sorted(ideas, key=lambda idea: -idea.cost))
