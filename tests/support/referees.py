"""What the conformance suite must know of each game, written without the engine's help."""

from collections import Counter


def _kinds(prefix, names):
    return {f"{prefix} {name}" for name in names.split()}


def _deal_again(zones, rng):
    """The same cards in zones of the same sizes."""
    cards = [card for zone in zones for card in zone.split()]
    rng.shuffle(cards)
    return [" ".join(cards.pop() for _ in zone.split()) for zone in zones]


class Primo:
    words = ["play", "move", "top", "take", "exchange", "end", "A", "f", "G", "7y", "13b", "1y", ""]
    everything = _kinds("action", "play move top take exchange end") | _kinds(
        "event", "play move top take receive exchange end pass draw complete jam out stall"
    )

    def deck(self, rules):
        numbers = {f"{number}{colour}": 4 for number in range(1, 14) for colour in "yb"}
        return +Counter(numbers | {"top": rules.top_count, "take": rules.take_count})

    def cards(self, position):
        zones = [*position["rows"], *position["hands"], *position["piles"], position["undealt"]]
        return Counter(" ".join(zones).split())

    def departures(self, events):
        for event in events:
            if event.kind in ("top", "take"):
                yield event.kind
            elif event.kind in ("complete", "jam"):
                yield from map(str, event.cards)

    def witnesses(self, event):
        return [event.seat] if event.kind in ("draw", "exchange") else []

    def do_nothing(self, state):
        return state.parse("end")

    def reshuffle(self, position, seat, rng):
        others = [hand for each, hand in enumerate(position["hands"]) if each != seat]
        undealt, *zones = _deal_again([position["undealt"], *others, *position["piles"]], rng)
        hands, piles = zones[: len(others)], zones[len(others) :]
        if seat is not None:
            hands.insert(seat, position["hands"][seat])
        return position | {"hands": hands, "piles": piles, "undealt": undealt}


class Pharao:
    words = [
        *("score", "draw", "take", "build", "joker", "thief", "tax", "discard", "end", "offer"),
        *("for", "keep", "a", "b", "1", "3", "J", "1a", "7b", "4J", "11/2", "JJ/J", "J/1", "act"),
        *("defend", "over", ""),
    ]
    everything = (
        _kinds("action", "score draw take build joker thief tax discard end allow pharaoh")
        | _kinds("action", "keep offer accept decline")
        | _kinds("phase", "start act discard defend repair trade over")
        | _kinds("event", "score step hurry shuffle draw refill take show repeat build joker thief")
        | _kinds("event", "roll steal collapse tax pay pharaoh allow offer accept decline discard")
        | _kinds("event", "end over final")
    )

    def deck(self, rules):
        kinds = [*"123456789J", "thief", "tax", "pharaoh"]
        return Counter(dict(zip(kinds, [13, 12, 11, 10, 9, 8, 6, 4, 3, 3, 5, 2, 3], strict=True)))

    def cards(self, position):
        zones = [*position["hands"], position["display"], position["deck"], position["discard"]]
        built = "".join(pyramid for own in position["pyramids"] for pyramid in own)
        cards = Counter([*" ".join(zones).split(), *built.replace("/", "")])
        in_deck = position["overseer"] == 10 and position["phase"] != "over"
        assert cards.pop("end", 0) == in_deck
        return cards

    def departures(self, events):
        return []

    def witnesses(self, event):
        secret = {"draw": [event.seat], "refill": [event.seat], "pay": [event.seat, event.other]}
        return secret.get(event.kind, [])

    def do_nothing(self, state):
        return next(a for a in state.legal_actions() if a.kind in ("draw", "discard", "end"))

    def reshuffle(self, position, seat, rng):
        # Cards on offer are known to be in their owner's hand.
        fixed = {seat, position["turn"]} if position["phase"] == "trade" else {seat}
        hands = dict(enumerate(position["hands"]))
        others = [each for each in hands if each not in fixed]
        deck, *dealt = _deal_again(
            [position["deck"].replace("end", ""), *map(hands.get, others)], rng
        )
        hands |= zip(others, dealt, strict=True)
        deck += " end" * ("end" in position["deck"])
        return position | {"hands": list(hands.values()), "deck": deck, "seed": rng.getrandbits(32)}


class Tricks:
    words = ["play", "1", "20", "21", "x", ""]
    everything = _kinds("action", "play") | _kinds("event", "play draw trick")

    def deck(self, rules):
        return Counter({str(number): 3 for number in range(1, 21)})

    def cards(self, position):
        return Counter(" ".join([*position["hands"], position["deck"], position["trick"]]).split())

    def departures(self, events):
        return [str(card) for event in events if event.kind == "trick" for card in event.cards]

    def witnesses(self, event):
        return [event.seat] if event.kind == "draw" else []

    def do_nothing(self, state):
        return state.legal_actions()[0]

    def reshuffle(self, position, seat, rng):
        others = [hand for each, hand in enumerate(position["hands"]) if each != seat]
        deck, *hands = _deal_again([position["deck"], *others], rng)
        if seat is not None:
            hands.insert(seat, position["hands"][seat])
        return position | {"hands": hands, "deck": deck}


REFEREES = {"primo": Primo(), "pharao": Pharao(), "tricks": Tricks()}
