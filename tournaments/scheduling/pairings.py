"""Decides which entrants share a table, in which round, and in which seats."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import combinations, pairwise, permutations

from cardhall.engine.core.rng import Rng

Pairing = tuple[int, ...]
"""The entrants at one table, by number. If there are too few, some fill several seats."""
Round = list[Pairing]

_OPEN_ROUNDS = 200
"""The number of recent rounds that a table may be added to. It keeps huge schedules quick."""


def count_tables(entrants: int, seats: int) -> int:
    """Counts the tables that it takes for every combination of entrants to meet."""
    return math.comb(entrants, seats if entrants >= seats else seats % entrants)


def lay_out(entrants: Sequence[int], seats: int, most: int | None, seed: int) -> list[Round]:
    """Schedules all tables, or a balanced sample of `most`, in rounds where nobody plays twice."""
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
    """Schedules all pairs by the circle method, which needs the fewest rounds."""
    ring: list[int | None] = [*entrants, *[None] * (len(entrants) % 2)]  # None is the bye
    rounds: list[Round] = []
    for _ in range(len(ring) - 1):
        pairs = zip(ring[: len(ring) // 2], reversed(ring), strict=False)
        rounds.append([(min(a, b), max(a, b)) for a, b in pairs if a is not None and b is not None])
        ring.insert(1, ring.pop())
    return rounds


def _pack(tables: list[Pairing]) -> list[Round]:
    """Puts each table into the first recent round in which none of its entrants plays yet."""
    rounds: list[tuple[set[int], Round]] = []
    for table in tables:
        for busy, round_ in rounds[-_OPEN_ROUNDS:]:
            if busy.isdisjoint(table):
                busy.update(table)
                round_.append(table)
                break
        else:
            rounds.append((set(table), [table]))
    return [round_ for _, round_ in rounds]


def _sample(entrants: Sequence[int], seats: int, count: int, rng: Rng) -> list[Pairing]:
    """Picks `count` different tables, preferring entrants who have played and met least."""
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
                    played[one] if repeats < 50 else 0,
                    sum(met[one, other] for other in table) if repeats == 0 else 0,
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
    """Returns the entrant in each seat for one game of a table.

    Each deal uses another order round the table, and `rotation` decides who sits first.
    """
    orders = _orders(len(table))
    order = orders[deal % len(orders)]
    return tuple(table[index] for index in order[rotation:] + order[:rotation])


def table_of(seated: Sequence[int], deal: int, rotation: int) -> Pairing:
    """Recovers the table from the entrants in a game's seats. It is the inverse of `seating`."""
    places = seating(tuple(range(len(seated))), deal, rotation)
    return tuple(entrant for _, entrant in sorted(zip(places, seated, strict=True)))


@cache
def _orders(seats: int) -> list[tuple[int, ...]]:
    """Lists every order round a table, so that any first few are fair in who follows whom."""
    left = {
        order: list(pairwise([*order, 0]))
        for order in ((0, *rest) for rest in permutations(range(1, seats)))
    }
    followed: Counter[tuple[int, int]] = Counter()
    orders = []
    while left:
        order = min(left, key=lambda candidate: sum(followed[pair] for pair in left[candidate]))
        followed.update(left.pop(order))
        orders.append(order)
    return orders


def snake(items: Sequence[int], heaps: int) -> list[list[int]]:
    """Deals ranked items back and forth into heaps, so that the heaps are equally strong."""
    dealt: list[list[int]] = [[] for _ in range(heaps)]
    for index, item in enumerate(items):
        lap, place = divmod(index, heaps)
        dealt[heaps - 1 - place if lap % 2 else place].append(item)
    return dealt
