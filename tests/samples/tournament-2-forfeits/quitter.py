from cardhall.ai import Bot
from cardhall.ai.toolkit import greedy


class Quitter(Bot):
    def choose(self, view, rng):
        left = [view.hand_sizes[seat] + view.pile_sizes[seat] for seat in (0, 1)]
        assert left[1 - view.seat] > 6 or left[view.seat] <= left[1 - view.seat] + 6
        return greedy(view)
