"""Ratings and intervals, fitted to all games at once.

The model gives each seat the chance 10^(rating/400), divided by the table's sum of the same.
At two seats that is Elo. A shared win counts as a fraction of a win.
"""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from cardhall.tournaments.scheduling.pairings import Pairing

Array = NDArray[np.float64]
_ELO = 400 / math.log(10)
_RESAMPLES = 1000
_CHUNK_CELLS = 500_000
_RIDGE = 1e-3
"""Pins the mean at 0, and groups that never met at the same mean."""


@dataclass(frozen=True)
class Ratings:
    best: Array
    """By entrant."""
    resampled: Array
    """Ratings by resample and entrant."""
    resampled_shares: Array
    """Win shares by resample and entrant."""

    def interval(self, entrant: int) -> tuple[float, float]:
        return _interval(self.resampled[:, entrant], self.best[entrant])

    def share_interval(self, entrant: int, share: float) -> tuple[float, float]:
        return _interval(self.resampled_shares[:, entrant], share)

    def differ(self, one: int, other: int) -> bool:
        gaps = self.resampled[:, one] - self.resampled[:, other]
        low, high = _interval(gaps, self.best[one] - self.best[other])
        return low > 0 or high < 0


def rate(entrants: int, rotations: Iterable[tuple[Pairing, int, Mapping[int, float]]]) -> Ratings:
    """Rates from each whole rotation's table, deal and wins, of which there must be one.

    The intervals are a Bayesian bootstrap: every resample weighs each whole deal at random.
    Together, the imagined deals weigh as much as one real one. They keep the ratings of a
    perfect record finite, and its intervals from shrinking to a point.
    """
    seats, games, wins = _arrange(entrants, rotations)
    games, wins, real = *_with_imagined_deals(seats, games, wins), len(games)
    shapes = np.concatenate([np.ones(real), np.full(entrants, 1 / entrants)])
    best = _fit(seats, shapes[None] @ games, shapes[None] @ wins, np.zeros(entrants))[0]

    rng = np.random.default_rng(0)
    chunk = max(1, _CHUNK_CELLS // max(len(shapes), seats.size))
    ratings, shares = [], []
    for done in range(0, _RESAMPLES, chunk):
        weights = rng.standard_gamma(shapes, (min(chunk, _RESAMPLES - done), len(shapes)))
        played, won = weights @ games, weights @ wins
        ratings.append(_fit(seats, played, won, best))
        shares.append(won / np.maximum(played @ seats, 1e-12))
    return Ratings(best * _ELO, np.concatenate(ratings) * _ELO, np.concatenate(shares))


def _arrange(
    entrants: int, rotations: Iterable[tuple[Pairing, int, Mapping[int, float]]]
) -> tuple[Array, Array, Array]:
    """Seats by table and entrant, games by deal and table, and wins by deal and entrant."""
    tables: dict[Pairing, int] = {}
    deals: dict[int, int] = {}
    rows, columns, won = [], [], []
    for table, deal, by_entrant in rotations:
        rows.append(deals.setdefault(deal, len(deals)))
        columns.append(tables.setdefault(table, len(tables)))
        won += [by_entrant[each] / table.count(each) for each in table]
    members = np.array(list(tables))
    seats = np.array([np.bincount(table, minlength=entrants) for table in members], dtype=float)
    games, wins = np.zeros((len(deals), len(tables))), np.zeros((len(deals), entrants))
    games[rows, columns] = members.shape[1]
    np.add.at(wins, (np.array(rows)[:, None], members[columns]), np.reshape(won, (len(rows), -1)))
    return seats, games, wins


def _with_imagined_deals(seats: Array, games: Array, wins: Array) -> tuple[Array, Array]:
    """Adds, for each entrant, an average deal in which it wins every game that it is in."""
    usual = games.mean(axis=0)
    even = seats / seats.sum(axis=1, keepdims=True)
    present = seats.T > 0
    imagined = np.diag(present @ usual) + (~present * usual) @ even
    return np.vstack([games, np.tile(usual, (len(imagined), 1))]), np.vstack([wins, imagined])


def _fit(seats: Array, games: Array, wins: Array, start: Array) -> Array:
    """Newton's method on many data sets at once, one to a row of `games` and `wins`."""
    strength = np.tile(start, (len(wins), 1))
    identity = np.eye(wins.shape[1])
    for _ in range(100):
        chance = seats * np.exp(strength)[:, None, :]
        chance /= chance.sum(axis=2, keepdims=True)
        expected = games[:, :, None] * chance
        due = expected.sum(axis=1)
        curvature = (due[:, :, None] + _RIDGE) * identity - expected.transpose(0, 2, 1) @ chance
        step = np.linalg.solve(curvature, (wins - due - _RIDGE * strength)[..., None])[..., 0]
        longest = np.abs(step).max(axis=1, keepdims=True)
        strength += step / np.maximum(1, longest)  # a full step can overshoot a lopsided record
        if longest.max() < 1e-6:
            break
    return strength


def _interval(resampled: Array, estimate: float) -> tuple[float, float]:
    low, high = np.quantile(resampled, [0.025, 0.975])
    return float(min(low, estimate)), float(max(high, estimate))
