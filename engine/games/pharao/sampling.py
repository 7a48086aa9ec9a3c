"""Samples full states of Oh, Pharao! that agree with a view."""

from random import Random
from typing import final

from cardhall.engine.core.seats import opponents
from cardhall.engine.games.pharao.cards import END_CARD, count_cards
from cardhall.engine.games.pharao.memory import Memory
from cardhall.engine.games.pharao.state import PharaoState
from cardhall.engine.games.pharao.view import PharaoView


@final
class WorldMaker:
    """A source of random states that agree with one view, prepared once for all its samples."""

    def __init__(self, view: PharaoView, memory: Memory) -> None:
        seats = list(range(view.players))
        # The order of these seats decides which deal a seed gives, so it must not change.
        others = seats if view.seat is None else opponents(view.seat, view.players)
        self._room = [(seat, view.hand_sizes[seat]) for seat in others]
        self._last_stretch = END_CARD in view.unseen
        holdable = [card for card in view.unseen if card is not END_CARD]
        self._dealer = memory.clues.dealer(holdable, dict(self._room))
        # Every sample starts as a copy of this state, which lacks only the hidden cards.
        self._template = PharaoState(
            view.rules,
            [count_cards(view.hand if seat == view.seat else ()) for seat in seats],
            [list(own) for own in view.pyramids],
            [],
            0,
            display=list(view.display),
            discard=list(view.discard),
            scores=list(view.scores),
            turn=view.turn,
            phase=view.phase,
            overseer=view.overseer,
            scored=view.scored,
            offers=view.offers,
            idle=view.idle,
        )
        if view.pending:
            self._template.ask(view.to_move, view.phase, view.pending)

    def sample(self, rng: Random) -> PharaoState:
        dealt, deck = self._dealer.deal(rng)
        world, start = self._template.copy(), 0
        for seat, size in self._room:
            hand = world.hands[seat]
            for index in range(start, start + size):
                hand[dealt[index].order] += 1
            start += size
        if self._last_stretch:
            deck.insert(rng.randint(0, len(deck)), END_CARD)
        deck.reverse()
        world.deck = deck
        world.rng.seed = rng.getrandbits(64)
        return world
