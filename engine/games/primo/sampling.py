"""Samples full states of Primo that agree with a view."""

from random import Random
from typing import final

from cardhall.engine.core.card import in_order
from cardhall.engine.core.clues import Clues
from cardhall.engine.games.primo.cards import Card
from cardhall.engine.games.primo.memory import HAND, Place
from cardhall.engine.games.primo.state import PrimoState
from cardhall.engine.games.primo.view import PrimoView


@final
class WorldMaker:
    """A source of random states that agree with one view, prepared once for all its samples."""

    def __init__(self, view: PrimoView, memory: Clues[Card, Place]) -> None:
        self._others = [seat for seat in range(view.players) if seat != view.seat]
        room = {(seat, HAND): view.hand_sizes[seat] for seat in self._others}
        for seat, size in enumerate(view.pile_sizes):
            for depth in range(size):
                room[seat, depth] = 1
        self._dealer = memory.dealer(view.unseen, room)
        # Every sample starts as a copy of this state, whose hidden cards are only placeholders.
        self._template = PrimoState(
            view.rules,
            list(view.rows),
            [
                view.hand if seat == view.seat else view.unseen[:size]
                for seat, size in enumerate(view.hand_sizes)
            ],
            [view.unseen[:size] for size in view.pile_sizes],
            (),
            turn=view.turn,
            laid=view.laid,
            moves=view.moves,
            idle=view.idle,
        )

    def sample(self, rng: Random) -> PrimoState:
        dealt, undealt = self._dealer.deal(rng)
        world, start = self._template.copy(), 0
        for seat in self._others:
            end = start + len(world.hands[seat])
            world.hands[seat], start = in_order(dealt[start:end]), end
        for seat in range(world.players):
            end = start + len(world.piles[seat])
            world.piles[seat], start = tuple(dealt[start:end]), end
        world.undealt = in_order(undealt)
        return world
