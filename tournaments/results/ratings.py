"""Fits ratings and their 95% intervals to all games of a tournament at once.

The model gives each seat the winning chance 10^(rating/400), divided by the sum of the same over
the table. At two seats that is Elo. A shared win counts as a fraction of a win. A "rotation" here
is all the games that one table plays on one deal, one from each seat.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from cardhall.tournaments.scheduling.pairings import Pairing

Array = NDArray[np.float64]
Indices = NDArray[np.intp]
Interval = tuple[float, float]
_ELO = 400 / math.log(10)
_RESAMPLES = 1000
_CHUNK_CELLS = 200_000
_RIDGE = 1e-3
"""The ridge penalty of the fit. It fixes the mean rating at 0, also in groups that never met."""
_LONGEST_STEP = 2
"""The limit on one step of Newton's method, which can overshoot on one-sided results."""
_FEW_DEALS = 50
_DEALS_TO_TRUST = 8
"""The number of deals at which the bootstrap relies about equally on the variation between deals
and on that between rotations."""

threadpool_limits(1, "blas")  # on matrices this small, more threads only busy-wait


@dataclass(frozen=True)
class Ratings:
    """The fitted rating of each entrant, and the bootstrap samples that give its interval."""

    best: Array
    """The best-fitting rating of each entrant."""
    resampled: Array
    """The ratings in each bootstrap sample, indexed by sample and entrant."""
    resampled_shares: Array
    """The win shares in each bootstrap sample, indexed by sample and entrant."""

    def interval(self, entrant: int) -> Interval:
        return _interval(self.resampled[:, entrant], self.best[entrant])

    def share_interval(self, entrant: int, share: float) -> Interval:
        return _interval(self.resampled_shares[:, entrant], share)

    def gap_interval(self, one: int, other: int) -> Interval:
        gaps = self.resampled[:, one] - self.resampled[:, other]
        return _interval(gaps, self.best[one] - self.best[other])

    def differ(self, one: int, other: int) -> bool:
        """Tells whether the difference between two entrants' ratings is significant."""
        low, high = self.gap_interval(one, other)
        return low > 0 or high < 0


def rate(entrants: int, rotations: Iterable[tuple[Pairing, int, Mapping[int, float]]]) -> Ratings:
    """Fits ratings to at least one rotation, each given as its table, its deal and the wins.

    The intervals come from a Bayesian bootstrap, in which every sample weighs the games at random.
    """
    evidence = _Evidence(entrants, rotations)
    even = np.ones((1, len(evidence.table))), np.full((1, entrants), 1 / entrants)
    best = _fit(evidence.members, *evidence.weighed(*even), np.zeros(entrants))[0]

    rng, seats = np.random.default_rng(0), evidence.members.shape[1]
    chunk = max(1, _CHUNK_CELLS // max(evidence.won.size * seats, entrants**2))
    ratings, shares = [], []
    for done in range(0, _RESAMPLES, chunk):
        games, wins = evidence.weighed(*evidence.random_weights(rng, min(chunk, _RESAMPLES - done)))
        ratings.append(_fit(evidence.members, games, wins, best))
        played = _sum_by(evidence.members, np.repeat(games, seats, axis=1), entrants)
        shares.append(wins / np.maximum(played, 1e-12))
    return Ratings(best * _ELO, np.concatenate(ratings) * _ELO, np.concatenate(shares))


def seat_intervals(wins_by_deal: Iterable[Sequence[float]]) -> list[Interval]:
    """Returns the 95% interval of each seat's win share, from each deal's wins by seat.

    As a prior, one imaginary deal is added, which any seat may win.
    """
    wins = np.array(list(wins_by_deal))
    (deals, seats), rng = wins.shape, np.random.default_rng(0)
    shares = wins.sum(axis=0) / wins.sum()
    wins = np.vstack([wins, np.eye(seats) * wins.sum() / deals])
    shapes = np.concatenate([np.ones(deals), np.full(seats, 1 / seats)])
    resampled = np.array([rng.standard_gamma(shapes) @ wins for _ in range(_RESAMPLES)])
    resampled /= resampled.sum(axis=1, keepdims=True)
    return [_interval(resampled[:, seat], shares[seat]) for seat in range(seats)]


def mean_interval(by_deal: Sequence[float], low: float, high: float) -> Interval:
    """Returns the 95% interval for the mean of one figure for each deal.

    As a prior, half an imaginary deal is added at each of the bounds `low` and `high`.
    """
    figures, counts = np.unique(by_deal, return_counts=True)
    shapes = np.concatenate([counts, [0.5, 0.5]])
    weights = np.random.default_rng(0).dirichlet(shapes, 4 * _RESAMPLES)
    return _interval(weights @ np.concatenate([figures, [low, high]]), float(np.mean(by_deal)))


class _Evidence:
    """The data for the fit: the real rotations, and a prior of one imagined deal for each entrant.

    In its imagined deal, an entrant wins all its games. That keeps the rating of a perfect record
    finite, and its interval from shrinking to a point.

    Together, the imagined deals give each entrant the games of one rotation, however many tables it
    really sits at, so that they stay small beside the real games. They also give each seat the same
    wins, so an entrant's deal weighs more where it fills more seats.
    """

    def __init__(
        self, entrants: int, rotations: Iterable[tuple[Pairing, int, Mapping[int, float]]]
    ) -> None:
        tables: dict[Pairing, int] = {}
        deals: dict[int, int] = {}
        places, won = [], []
        for table, deal, wins in rotations:
            places.append(
                (tables.setdefault(table, len(tables)), deals.setdefault(deal, len(deals)))
            )
            won.append([wins[entrant] / table.count(entrant) for entrant in table])
        self.members: Indices = np.array(list(tables))
        """The entrant in each seat of each table."""
        self.table, self._deal = np.array(places).T
        """The index of each rotation's table, and of its deal."""
        self.won = np.array(won)
        """The wins in each rotation, indexed by rotation and seat."""
        self._entrants, self._deals, seats = entrants, len(deals), self.members.shape[1]

        tables_each = sum(len(set(table)) for table in tables) / len(set(chain(*tables)))
        self._imagined_games = games = np.bincount(self.table) * seats / len(deals) / tables_each
        """The games at each table in the imagined deal of an entrant that does not sit there."""
        copies = (self.members[:, :, None] == self.members[:, None]).sum(axis=2)
        distinct = (1 / copies).sum(axis=1, keepdims=True)
        self._more_games = games[:, None] * (distinct / seats - 1 / copies)
        """The games that a table gets beyond `_imagined_games` in the imagined deal of an entrant
        that sits there, indexed by table and seat."""
        even = np.repeat(games / seats, seats)[None]
        self._imagined_wins = np.tile(_sum_by(self.members, even, entrants), (entrants, 1))
        for table, usual in zip(tables, games.tolist(), strict=True):
            for winner in set(table):
                weight = table.count(winner) * len(set(table)) / seats
                self._imagined_wins[winner, winner] += usual * weight
                for entrant in table:
                    self._imagined_wins[winner, entrant] -= usual / seats

    def random_weights(self, rng: np.random.Generator, resamples: int) -> tuple[Array, Array]:
        """Draws each bootstrap sample's weights for the rotations and for the imagined deals.

        The games of one deal share their luck, so whole deals are weighed. A few deals cannot show
        how much deals differ, so part of the variance then comes from weighing each rotation by
        itself.
        """
        deals, entrants = self._deals, self._entrants
        few = len(self.members) > 1 and deals < _FEW_DEALS
        by_rotation = _DEALS_TO_TRUST / (_DEALS_TO_TRUST + deals - 1) if few else 0.0
        by_deal = (1 - by_rotation) * deals / (deals - 1) if few and deals > 1 else 1.0
        shapes = np.concatenate([np.full(deals, 1 / by_deal), np.full(entrants, 1 / entrants)])
        drawn = rng.standard_gamma(shapes, (resamples, len(shapes)))
        real = drawn[:, self._deal] * by_deal
        if few:
            real *= rng.gamma(1 / by_rotation, by_rotation, real.shape)
        return real, drawn[:, deals:]

    def weighed(self, real: Array, imagined: Array) -> tuple[Array, Array]:
        """Returns the games at each table and the wins of each entrant, for each row of weights."""
        tables, seats = self.members.shape
        games = _sum_by(self.table, real * seats, tables)
        wins = _sum_by(self.members[self.table], real[:, :, None] * self.won, self._entrants)
        games += imagined.sum(axis=1, keepdims=True) * self._imagined_games
        games += np.einsum("rts,ts->rt", imagined[:, self.members], self._more_games)
        return games, wins + imagined @ self._imagined_wins


def _fit(members: Indices, games: Array, wins: Array, start: Array) -> Array:
    """Fits strengths by Newton's method, to one data set for each row of `games` and `wins`."""
    strength, unsettled = np.tile(start, (len(wins), 1)), np.arange(len(wins))
    by_seat = np.ascontiguousarray(members.T)  # this layout sums faster
    for _ in range(100):
        step = _newton_step(by_seat, games[unsettled], wins[unsettled], strength[unsettled])
        longest = np.abs(step).max(axis=1)
        strength[unsettled] += step / np.maximum(1, longest / _LONGEST_STEP)[:, None]
        # The error that remains after a step is about the square of that step.
        unsettled = unsettled[longest > 1e-2]
        if not len(unsettled):
            break
    return strength


def _newton_step(by_seat: Indices, games: Array, wins: Array, strength: Array) -> Array:
    entrants = wins.shape[1]
    chance = np.exp(strength).take(by_seat, axis=1)
    chance /= chance.sum(axis=1, keepdims=True)
    expected = games[:, None] * chance
    due = _sum_by(by_seat, expected, entrants)
    one, other = np.triu_indices(len(by_seat), 1)
    pairs = by_seat[one] * entrants + by_seat[other]
    joint = expected.take(one, axis=1) * chance.take(other, axis=1)
    curvature = -_sum_by(pairs, joint, entrants**2).reshape(-1, entrants, entrants)
    curvature = curvature + curvature.transpose(0, 2, 1)
    diagonal = np.arange(entrants)
    curvature[:, diagonal, diagonal] += _RIDGE - curvature.sum(axis=2)
    slope = wins - due - _RIDGE * strength
    return np.linalg.solve(curvature, slope[..., None])[..., 0].astype(np.float64, copy=False)


def _sum_by(index: Indices, values: Array, size: int) -> Array:
    """Sums each row of `values`, which has the shape of `index`, into `size` bins."""
    bins = index.ravel() + size * np.arange(len(values))[:, None]
    sums = np.bincount(bins.ravel(), values.ravel(), len(values) * size)
    return sums.astype(np.float64, copy=False).reshape(-1, size)


def _interval(resampled: Array, estimate: float) -> Interval:
    """Returns the central 95% of the bootstrap samples, widened to include the estimate."""
    low, high = np.quantile(resampled, [0.025, 0.975])
    return float(min(low, estimate)), float(max(high, estimate))
