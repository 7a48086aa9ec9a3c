"""Checks the facts that the coach's reasons state, from their English words alone.

It shares no code with the coach. It plays each line in the engine, and asks the engine what is
legal afterwards.
"""

import re
from collections import Counter
from itertools import pairwise
from random import Random

from cardhall.engine import from_position

QUIET = {"play", "move", "top", "score", "build", "joker"}


class After:
    """The position after a line's actions, up to one that draws a card or asks another seat."""

    def __init__(self, view, line):
        self.view, self.seat, self.state = view, view.to_move, view.sample(Random(1))
        quiet = QUIET | ({"take"} if view.game == "primo" else set())
        for action in line:
            if action.kind in quiet:
                self.state.apply(action)
        self.words = [str(action).split() for action in line]
        self.last = self.words[-1]
        self.position = self.state.position()
        self.hand = self.position["hands"][self.seat].split()

    def legal_with(self, hand, **changes):
        """Lists the legal actions as words, were the player to hold this hand and act now."""
        hands = ["1b" if self.view.game == "primo" else ""] * self.view.players
        hands[self.seat] = " ".join(hand)
        state = from_position(self.position | {"hands": hands} | changes)
        return [str(action).split() for action in state.legal_actions()]


class Primo(After):
    @property
    def rows(self):
        return dict(zip("ABCDEF", (row.split() for row in self.position["rows"]), strict=True))

    @property
    def exchanged(self):
        return self.last[1:] if self.last[0] == "exchange" else []

    def can_free(self, slot):
        blank = {"piles": [""] * self.view.players, "undealt": "", "moves": 0}
        for words in self.legal_with(
            ["top"], rules={"colours": self.view.rules["colours"]}, **blank
        ):
            if words[:2] == ["move", slot]:
                head, end = self.rows[slot][0], self.rows[words[2]][-1]
                if int(head[:-1]) == int(end[:-1]) - 1:
                    return True
        return False

    def open_slots(self):
        ends = Counter(int(row[-1][:-1]) for row in self.rows.values() if row)
        heads = Counter(int(row[0][:-1]) + 1 for row in self.rows.values() if row)
        return sum(not row for row in self.rows.values()) + (ends & heads).total()

    def count_kept(self, number):
        kept = Counter(self.hand) - Counter(self.exchanged)
        return sum(copies for card, copies in kept.items() if card[:-1] == number)

    def fitting(self):
        return sum(
            any(row and row[-1][:-1] == str(number + 1) for row in self.rows.values())
            for number in range(1, 14)
        )

    def has_last_thirteen(self):
        left = self.hand + [str(card) for card in self.view.known_piles[self.seat]]
        return len(left) <= 2 and thirteens(left) > 0 and not {"top", "take"} & set(left)


def thirteens(cards):
    return sum(card.startswith("13") for card in cards)


def specials(cards):
    return sum(card in ("top", "take") for card in cards)


def points(pyramid):
    levels = pyramid.split("/") if pyramid else []
    bases = [int(level[0]) - up for up, level in enumerate(levels) if level[0] != "J"]
    return len(levels) * sum(bases[0] + up for up in range(len(levels))) if levels else 0


def loss(pyramid, level):
    """Returns the points that a pyramid loses with one card of the level with this index."""
    levels = pyramid.split("/")
    widths = [len(cards) - (up == level) for up, cards in enumerate(levels)]
    widths = widths if widths[-1] else widths[:-1]
    base = next(int(cards[0]) - up for up, cards in enumerate(levels) if cards[0] != "J")
    stands = len(widths) > 1 and all(low > high for low, high in pairwise(widths))
    return points(pyramid) - stands * len(widths) * sum(base + up for up in range(len(widths)))


class Pharao(After):
    @property
    def own(self):
        return dict(zip("ab", self.position["pyramids"][self.seat], strict=True))

    @property
    def gained(self):
        if self.last[0] == "thief":
            return ["J" if self.last[2].endswith("J") else self.last[2]]
        return self.last[1:] if self.last[0] == "take" else []

    @property
    def left(self):
        spent = self.last[1:] if self.last[0] == "discard" else self.last[:1]
        return [*(Counter(self.hand + self.gained) - Counter(spent)).elements()]

    def builds(self, hand):
        blank = {"deck": "", "discard": "", "display": "", "phase": "act"}
        blank["pyramids"] = [
            own if seat == self.seat else ["", ""]
            for seat, own in enumerate(self.position["pyramids"])
        ]
        blank["overseer"] = min(9, self.view.overseer)  # field 10 would need the end card
        return [(w[1], points(w[2])) for w in self.legal_with(hand, **blank) if w[0] == "build"]

    def added_by_card(self):
        without, with_it = (
            max((worth - points(self.own[site]) for site, worth in self.builds(hand)), default=0)
            for hand in (self.hand, self.hand + self.gained)
        )
        return with_it - without

    def risk(self):
        """Returns the most that a theft costs. A pyramid of nothing but jokers falls."""
        return max(
            (
                self._loss(pyramid, up, card)
                for pyramid in self.own.values()
                for up, card in bricks(pyramid)
            ),
            default=0,
        )

    def harm(self):
        if self.last[0] != "thief":
            return 0
        pyramid = self.position["pyramids"][int(self.last[1][0])]["ab".index(self.last[1][1])]
        base = next(
            int(cards[0]) - up for up, cards in enumerate(pyramid.split("/")) if cards[0] != "J"
        )
        return self._loss(pyramid, int(self.last[2][0]) - base, self.gained[0])

    def _loss(self, pyramid, level, card):
        is_last_number = card != "J" and sum(map(str.isdigit, pyramid)) == 1
        return points(pyramid) if is_last_number else loss(pyramid, level)


def bricks(pyramid):
    return [(up, card) for up, cards in enumerate(pyramid.split("/")) for card in cards]


def card_named(words):
    return {"joker": "J"}.get(name := words.split()[-1].lower(), name)


def both(measure):
    """Checks a sentence that gives a figure for this line, and another for the coach's."""
    return lambda this, coach, one, two: measure(this) == int(one) != int(two) == measure(coach)


def only_this(holds):
    return lambda this, coach, *words: holds(this, *words) and not holds(coach, *words)


def more_in_this(measure):
    return lambda this, coach: measure(this) > measure(coach)


def only_coach(holds):
    return lambda this, coach, *words: only_this(holds)(coach, this, *words)


def _adds(line, card, figure):
    return line.gained == [card_named(card)] and line.added_by_card() == int(figure)


def _scores_too_soon(this, coach, figure):
    sites = {words[1] for words in this.words if words[0] == "score"}
    builds = coach.builds(coach.hand + coach.gained)
    return any(coach.own[site] and (site, int(figure)) in builds for site in sites)


CLAIMS = {
    r"The coach's line wins the game at once": only_coach(lambda line: bool(line.state.outcome)),
    r"This line sheds (\d+) cards?, and the coach's (\d+)": both(
        lambda line: len(line.view.hand) - len(line.hand)
    ),
    r"This line leaves slot (\w) empty": only_this(lambda line, slot: not line.rows[slot]),
    r"After this line, one move can free slot (\w)": only_this(Primo.can_free),
    r"This line leaves (\d+) slots? open, and the coach's (\d+)": both(Primo.open_slots),
    r"After this line (\d+) .* under a row, and after the coach's (\d+)": both(Primo.fitting),
    r"After this line, an? (\d+) fits under a row": only_this(
        lambda line, number: any(
            row and int(row[-1][:-1]) == int(number) + 1 for row in line.rows.values()
        )
    ),
    r"This line exchanges (\d+)\W, which the coach's line keeps": lambda this, coach, number: (
        this.count_kept(number) < coach.count_kept(number)
    ),
    r"This line keeps (\d+)\W, which the coach's line exchanges": lambda this, coach, number: (
        this.count_kept(number) > coach.count_kept(number)
    ),
    r"This line gives up a Take": more_in_this(
        lambda line: line.exchanged.count("take") - line.hand.count("take")
    ),
    r"The coach's line lays a 13": more_in_this(lambda line: thirteens(line.hand)),
    r"This line puts a 13 under the pile": more_in_this(lambda line: thirteens(line.exchanged)),
    r"After this line, a 13 is one of at most two cards": only_this(Primo.has_last_thirteen),
    r"This line exchanges a special card": more_in_this(lambda line: specials(line.exchanged)),
    r"This line does not exchange": only_this(lambda line: not line.exchanged),
    r"This line scores a pyramid that the coach's line can raise to (\d+)": _scores_too_soon,
    r"This line scores a pyramid that the coach's line lets stand": lambda this, coach: any(
        words[0] == "score" and coach.own[words[1]] for words in this.words
    ),
    r"The coach's line steals (an? \w+), and this": only_coach(
        lambda line, card: line.last[0] == "thief" and line.gained == [card_named(card)]
    ),
    r"Points scored: (\d+) by this line, and (\d+)": both(
        lambda line: line.state.scores()[line.seat] - line.view.scores[line.seat]
    ),
    r"The coach's line takes (an? \w+) from the display": only_coach(
        lambda line, card: line.last == ["take", card_named(card)]
    ),
    r"The coach's line (?:takes|steals) (an? \w+), which adds (\d+) points": only_coach(_adds),
    r"This line takes (an? \w+), which adds nothing": only_this(
        lambda line, card: _adds(line, card, 0)
    ),
    r"Points built: (\d+) after this line, and (\d+)": both(
        lambda line: sum(map(points, line.own.values()))
    ),
    r"New cards at the end of the turn: (\d+) after this line, and (\d+)": both(
        lambda line: max(0, 7 - len(line.left))
    ),
    r"One theft can cost (\d+) points after this line, and only (\d+)": both(Pharao.risk),
    r"The coach's theft costs its victim (\d+) points, and this line .* than (\d+)": (
        lambda this, coach, theirs, ours: both(Pharao.harm)(this, coach, ours, theirs)
    ),
    r"This line gives up a Thief": more_in_this(lambda line: -line.left.count("thief")),
    r"Jokers in hand: (\d+) after this line, and (\d+)": both(lambda line: line.left.count("J")),
}


def holds(sentence, view, weaker, better):
    """Tells whether the fact in a reason is true of the line that it names, and of that alone."""
    kind = Primo if view.game == "primo" else Pharao
    [(check, found)] = [
        (check, found) for claim, check in CLAIMS.items() if (found := re.search(claim, sentence))
    ]
    return bool(check(kind(view, weaker), kind(view, better), *found.groups()))
