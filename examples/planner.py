"""A bot that searches its whole turn of Primo once, and answers with all of its actions."""

from random import Random
from typing import Any

from cardhall.ai import Bot, param
from cardhall.ai.toolkit import candidates, greedy

ENDINGS = ("end", "exchange")


class Planner(Bot):
    """Plays the line that leaves it the best tally. In Oh, Pharao! it follows greedy."""

    slots: float = param(2.0, low=0, high=6, help="The cost of a slot that is left open, in cards")
    ends: float = param(0.3, low=0, high=2, help="The cost of a number that fits under a row")
    takes: float = param(1.5, low=0, high=4, help="The worth of a Take that is kept")
    tops: float = param(0.5, low=0, high=4, help="The worth of a Top that is kept")
    thirteens: float = param(2.0, low=0, high=6, help="The cost of a 13 that is kept")
    fresh: float = param(1.1, low=0, high=4, help="The worth of exchanging the hand")
    positions: int = param(400, low=1, high=100_000, help="Positions to search", effort=True)

    def choose(self, view: Any, rng: Random) -> Any:
        if view.game != "primo":
            return greedy(view)
        start = view.sample(rng)  # no hidden card shows before the turn ends, so one world will do
        best, choice = self.tally(view), ["end"]
        if exchange := self.exchange(view):
            best, choice = best + self.fresh, [exchange]
        seen, waiting = {self.key(view)}, [(start, list[Any]())]
        for state, line in waiting:  # breadth first, so the shortest of equal lines wins
            for action in candidates(state) if len(seen) < self.positions else [greedy(state)]:
                if action.kind in ENDINGS:
                    continue
                after = state.copy()
                after.apply(action)
                if after.outcome:
                    return [*line, action]
                now = after.view(view.seat)
                if (key := self.key(now)) not in seen:
                    seen.add(key)
                    waiting.append((after, [*line, action]))
                    if (tally := self.tally(now)) > best:
                        best, choice = tally, [*line, action, "end"]
        return choice

    def key(self, view: Any) -> Any:
        """Returns a value that is equal for positions with the same hand and the same row ends."""
        return view.hand, tuple(sorted((row[0], row[-1]) for row in view.rows if row))

    def tally(self, view: Any) -> float:
        """Values the end of a turn, in cards shed."""
        names = [str(card) for card in view.hand]
        heads = [row[0].number + 1 for row in view.rows if row]
        ends = [row[-1].number for row in view.rows if row]
        joins = sum(min(heads.count(end), ends.count(end)) for end in set(ends))
        return (
            -len(names)
            - self.slots * (len(view.rows) - len(ends) + joins)
            - self.ends * len(set(ends) - {1})
            + (self.takes * names.count("take") + self.tops * names.count("top"))
            - self.thirteens * sum(card.number == 13 for card in view.hand)
        )

    def exchange(self, view: Any) -> str | None:
        """Returns the exchange of all number cards but one 13, if that is allowed and can help."""
        cards = [card for card in view.hand if card.number]
        if cards and cards[-1].number == 13:
            cards.pop()  # a 13 under the pile would come back as one of the last cards
        is_allowed = view.pile_size and not (view.laid or view.moves)
        return f"exchange {' '.join(map(str, cards or view.hand))}" if is_allowed else None
