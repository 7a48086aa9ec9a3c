"""The process that bots run in."""

import os
import signal
from contextlib import closing

from cardhall.ai.hosting.worker import Worker


def test_a_worker_that_dies_between_two_games_is_replaced():
    with closing(Worker()) as worker:
        first = worker.run(os.getpid)
        os.kill(first, signal.SIGKILL)
        assert worker.run(os.getpid) != first
