"""A local executor's `map`, on which training plays its games."""

import os
from contextlib import closing

import pytest

from cardhall.ai.workers import worker
from cardhall.engine import BadInput
from cardhall.tournaments.running.executors import open_executor
from cardhall.tournaments.training.workers import open_workers


@pytest.mark.parametrize("workers", [1, 2])
def test_results_come_in_the_order_of_the_items(workers):
    with closing(open_executor(workers, None)) as executor:
        assert list(executor.map(abs, [-3, 1, -2, 5])) == [3, 1, 2, 5]


def test_a_training_whose_workers_keep_dying_says_that_its_checkpoints_are_kept(monkeypatch):
    monkeypatch.setattr(worker, "_ATTEMPTS", 1)
    refusal = pytest.raises(BadInput, match="The checkpoints are kept")
    with refusal, open_workers(2, None, print) as play_all:
        list(play_all(os._exit, [1]))
