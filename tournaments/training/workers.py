"""Provides the workers that play a training run's games, on this machine or on a cluster."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager

from cardhall.ai.learning.training import PlayAll
from cardhall.ai.workers.worker import WorkersKeepDying
from cardhall.engine import BadInput
from cardhall.engine.core.messages import Message
from cardhall.tournaments.running.executors import open_executor


@contextmanager
def open_workers(
    workers: int | None, cluster: str | None, notify: Callable[[Message], object]
) -> Iterator[PlayAll]:
    """Opens an executor for a training run, and yields its `map`."""
    with closing(open_executor(workers, cluster, notify)) as executor:
        try:
            yield executor.map
        except WorkersKeepDying as error:
            raise BadInput("A worker has died. The checkpoints are kept.") from error
