"""The one filter on all that a guest's app is told about the host's computer.

A game already gives each viewer only the cards that they may see. This filter removes what else
belongs to the host: paths, the settings of bots, and any text that a bot's own code has produced.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from cardhall.ai.analysis.judge import MoveReview
from cardhall.ai.analysis.turns import Moment
from cardhall.ai.workers.failure import BotFailed
from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import Action, BadInput
from cardhall.tui.live.connection import LiveConnection, LiveSource
from cardhall.tui.live.updates import DecisionPoint, Update


def filter_update(update: Update) -> Update:
    """Removes the error messages of failed bots. A guest still learns how each one failed."""
    takeovers = tuple(replace(takeover, summary="") for takeover in update.takeovers)
    return replace(update, takeovers=takeovers)


def filter_error(error: Exception) -> Exception:
    """Replaces an error with one that has none of its text, since any text may name a path."""
    if isinstance(error, BotFailed):
        return BotFailed(error.seat, error.kind, trace="")
    return BadInput("Something went wrong on the host's computer.")


@contextmanager
def filtered_errors() -> Iterator[None]:
    """Passes any error that is raised in the block through `filter_error`."""
    try:
        yield
    except Exception as error:
        raise filter_error(error) from None


class GuestConnection(LiveConnection):
    """A guest's connection to a game, which filters every update, answer and error."""

    def __init__(self, source: LiveSource, first: Update) -> None:
        super().__init__(source, filter_update(first))

    def send(self, update: Update | Exception) -> None:
        super().send(filter_update(update) if isinstance(update, Update) else filter_error(update))

    def decision(self, step: int) -> DecisionPoint | None:
        """Leaves out the bot that had to decide, which knows its file and its parameters."""
        decision = super().decision(step)
        return replace(decision, bot=None) if decision else None

    async def hint(self, coach: BotSpec) -> tuple[Action, ...]:
        with filtered_errors():
            return await super().hint(coach)

    async def objection(self, coach: BotSpec, moment: Moment) -> MoveReview | None:
        with filtered_errors():
            return await super().objection(coach, moment)

    async def saving_problem(self) -> BadInput | None:
        """Reports nothing, since the files are the host's, and the reason would name them."""
        return None
