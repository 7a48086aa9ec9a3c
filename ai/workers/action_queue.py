"""Plays the actions of a bot that answers with several at once."""

from collections import deque
from random import Random

from cardhall.ai.protocol.bot import Bot
from cardhall.ai.workers.answers import notations_of
from cardhall.engine import Event, IllegalAction, View
from cardhall.engine.games import find_game


class ActionQueue:
    """The actions of a bot's latest answer that are still to be taken.

    An answer is followed up to the first action that reveals a card or hands the move to another
    seat. It is also dropped if the game takes another course, such as after an undo.
    """

    def __init__(self) -> None:
        self._waiting: deque[tuple[tuple[Event, ...], str]] = deque()
        """Each action's notation, with the events that its seat must have seen by then."""

    def ask(self, bot: Bot, view: View, rng: Random) -> str:
        """Returns the notation of a bot's next action, and calls the bot only if none is queued."""
        return (
            self.pop(view) if self.has_action_for(view) else self.put(bot.choose(view, rng), view)
        )

    def has_action_for(self, view: View) -> bool:
        return bool(self._waiting) and self._waiting[0][0] == view.events

    def pop(self, view: View) -> str:
        assert self.has_action_for(view)
        return self._waiting.popleft()[1]

    def put(self, answer: object, view: View) -> str:
        """Returns the first action of a bot's answer to this view, and queues those that follow.

        Any of them may be illegal, which the caller finds out when it is that action's turn.
        """
        first, *later = notations_of(answer)
        self._waiting.clear()
        if later:
            self._queue(view, first, later)
        return first

    def _queue(self, view: View, first: str, later: list[str]) -> None:
        # The loop ends once a hidden card is revealed, so any sampled state will do.
        world, reveals = view.sample(Random(0)), find_game(view.game).reveals
        for previous, following in zip([first, *later], later, strict=False):
            try:
                events = world.apply(world.parse(previous))
            except IllegalAction:
                return
            if world.outcome or world.to_move != view.seat or any(map(reveals, events)):
                return
            self._waiting.append((world.view(view.seat).events, following))
