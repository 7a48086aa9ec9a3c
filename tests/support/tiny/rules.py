"""The engine's part of Tricks."""

from bisect import insort
from dataclasses import dataclass
from itertools import chain

from cardhall.engine import Action, BadInput, Event, Outcome
from cardhall.engine.core.plain import PlainState, PlainView
from cardhall.engine.core.protocol import Game
from cardhall.engine.core.rng import Rng

DECK = [number for number in range(1, 21) for _ in range(3)]
HAND_SIZE = 4


class Card(int):
    pass


def read(text):
    if not set(text.split()) <= set(map(str, DECK)):
        raise BadInput(f"{text!r} are not cards.")
    return [Card(word) for word in text.split()]


def write(cards):
    return " ".join(map(str, cards))


@dataclass(frozen=True, slots=True)
class Play(Action):
    kind = "play"
    card: Card

    def __str__(self):
        return f"play {self.card}"


class TricksState(PlainState):
    game = "tricks"

    def __init__(self, rules, hands, deck, trick, points, turn):
        super().__init__(len(hands), turn)
        self.rules, self.deck, self.trick, self.points = rules, deck, trick, points
        self.hands = [sorted(hand) for hand in hands]
        if not self.hands[turn]:
            self.outcome = Outcome.best_of(points)

    def position(self):
        cards = {"hands": [*map(write, self.hands)], "deck": write(self.deck)}
        table = {"trick": write(self.trick), "scores": self.scores(), "turn": self.turn}
        return {"game": self.game, "rules": {}, **cards, **table}

    def scores(self):
        return list(self.points)

    def _legal_actions(self):
        return [Play(card) for card in dict.fromkeys(self.hands[self.turn])]

    def _advance(self, action):
        seat, hand = self.turn, self.hands[self.turn]
        hand.remove(action.card)
        self.trick.append(action.card)
        self._emit(Event("play", seat, (action.card,), 1))
        if self.deck:
            self._emit(Event("draw", seat, (self.deck[0],), 1), seen_by=(seat,))
            insort(hand, self.deck.pop(0))
        if len(self.trick) >= self.players:
            winner = (seat + 1 + self.trick.index(max(self.trick))) % self.players
            self.points[winner] += 1
            self._emit(Event("trick", winner, tuple(self.trick), len(self.trick)))
            self.trick = []
        self.turn = self.to_move = (seat + 1) % self.players
        if not self.hands[self.turn]:
            self.outcome = Outcome.best_of(self.points)

    def _view(self, seat, events):
        others = (hand for each, hand in enumerate(self.hands) if each != seat)
        return TricksView(
            **self._progress(),
            seat=seat,
            events=events,
            hand=() if seat is None else tuple(self.hands[seat]),
            hand_sizes=tuple(map(len, self.hands)),
            unseen=tuple(sorted(chain(self.deck, *others))),
            trick=tuple(self.trick),
            scores=tuple(self.points),
        )


@dataclass(frozen=True)
class TricksView(PlainView):
    game = "tricks"

    trick: tuple
    scores: tuple

    def _sample(self, rng):
        deck = rng.sample(self.unseen, len(self.unseen))
        hands = [
            self.hand if seat == self.seat else [deck.pop() for _ in range(size)]
            for seat, size in enumerate(self.hand_sizes)
        ]
        return TricksState(self.rules, hands, deck, [*self.trick], [*self.scores], self.turn)


def deal(players, seed, rules):
    deck = list(map(Card, DECK))
    Rng(seed).shuffle(deck)
    hands = [[deck.pop() for _ in range(HAND_SIZE)] for _ in range(players)]
    return TricksState(rules, hands, deck, [], [0] * players, 0)


def read_position(fields, players, rules):
    hands = [read(text) for text in fields.each("hands", str)]
    deck, trick = (read(fields.get(key, str)) for key in ("deck", "trick"))
    scores, turn = fields.each("scores", int, players), fields.count("turn", most=players - 1)
    return TricksState(rules, hands, deck, trick, scores, turn)


GAME = Game("tricks", "Tricks", range(2, 4), 2, deal, read_position)
