"""Who sits with whom, in which round, and in what order."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import combinations, pairwise, permutations

from cardhall.engine.core.rng import Rng

Pairing = tuple[int, ...]
"""Entrants by number, sorted. With fewer entrants than seats, some sit more than once."""
Round = list[Pairing]

_OPEN_ROUNDS = 200
"""How far back a table looks for a round with room; keeps huge schedules quick to lay out."""


def count_tables(entrants: int, seats: int) -> int:
    """How many tables it takes for every group of entrants to meet."""
    return math.comb(entrants, seats if entrants >= seats else seats % entrants)


def lay_out(entrants: Sequence[int], seats: int, most: int | None, seed: int) -> list[Round]:
    """Every table, or a balanced sample of `most`, in rounds where nobody is at two tables."""
    if len(entrants) < seats:
        copies, spare = divmod(seats, len(entrants))
        fillers = combinations(entrants, spare)
        return [[tuple(sorted([*entrants] * copies + [*extra]))] for extra in fillers]
    if most is not None and most < count_tables(len(entrants), seats):
        return _pack(_sample(entrants, seats, most, Rng(seed)))
    if seats == 2:
        return _circle(entrants)
    return _pack(list(combinations(sorted(entrants), seats)))


def _circle(entrants: Sequence[int]) -> list[Round]:
    """The circle method, which needs the fewest rounds. None is the bye."""
    ring: list[int | None] = [*entrants, *[None] * (len(entrants) % 2)]
    rounds: list[Round] = []
    for _ in range(len(ring) - 1):
        pairs = zip(ring[: len(ring) // 2], reversed(ring), strict=False)
        rounds.append([(min(a, b), max(a, b)) for a, b in pairs if a is not None and b is not None])
        ring.insert(1, ring.pop())
    return rounds


def _pack(tables: list[Pairing]) -> list[Round]:
    rounds: list[tuple[set[int], Round]] = []
    for table in tables:
        room = next((each for each in rounds[-_OPEN_ROUNDS:] if each[0].isdisjoint(table)), None)
        if room is None:
            rounds.append(room := (set(), []))
        room[0].update(table)
        room[1].append(table)
    return [each for _, each in rounds]


def _sample(entrants: Sequence[int], seats: int, count: int, rng: Rng) -> list[Pairing]:
    """Seats those who have played least, and among them those who have met least."""
    played: Counter[int] = Counter()
    met: Counter[tuple[int, int]] = Counter()
    tables: dict[Pairing, None] = {}
    repeats = 0
    while len(tables) < count:
        waiting = list(entrants)
        rng.shuffle(waiting)
        table: list[int] = []
        while len(table) < seats:
            # The best table may have been drawn already. The next try then ignores who has met,
            # and after 50 such tries also who has played least, so that a new table turns up.
            costs = [
                (
                    played[one] * (repeats < 50),
                    sum(met[one, other] for other in table) * (not repeats),
                )
                for one in waiting
            ]
            table.append(waiting.pop(costs.index(min(costs))))
        if tuple(sorted(table)) in tables:
            repeats += 1
            continue
        tables[tuple(sorted(table))], repeats = None, 0
        played.update(table)
        met.update(permutations(table, 2))
    return list(tables)


def seating(table: Pairing, deal: int, rotation: int) -> Pairing:
    """The entrants by seat. Each deal takes another order round the table, and rotates it."""
    orders = _orders(len(table))
    order = orders[deal % len(orders)]
    return tuple(table[index] for index in order[rotation:] + order[:rotation])


def table_of(seated: Sequence[int], deal: int, rotation: int) -> Pairing:
    """The reverse of `seating`."""
    places = seating(tuple(range(len(seated))), deal, rotation)
    return tuple(entrant for _, entrant in sorted(zip(places, seated, strict=True)))


@cache
def _orders(seats: int) -> list[tuple[int, ...]]:
    """Every order round a table, sorted so that who follows whom stays even at any length."""
    left = {
        order: list(pairwise([*order, 0]))
        for order in ((0, *rest) for rest in permutations(range(1, seats)))
    }
    followed: Counter[tuple[int, int]] = Counter()
    orders = []
    while left:
        order = min(left, key=lambda each: sum(followed[pair] for pair in left[each]))
        followed.update(left.pop(order))
        orders.append(order)
    return orders


def snake(items: Sequence[int], heaps: int) -> list[list[int]]:
    """Deals ranked items back and forth, so that the heaps are equally strong."""
    dealt: list[list[int]] = [[] for _ in range(heaps)]
    for index, item in enumerate(items):
        lap, place = divmod(index, heaps)
        dealt[heaps - 1 - place if lap % 2 else place].append(item)
    return dealt
