"""Where games of self-play are played: on this machine's cores, or on a cluster."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import closing, contextmanager

from cardhall.ai.learning.training import PlayAll
from cardhall.engine import BadInput
from cardhall.engine.core.messages import Message
from cardhall.tournaments.running.executors import count_workers, open_cluster


@contextmanager
def open_workers(
    workers: int | None, cluster: str | None, notify: Callable[[Message], object]
) -> Iterator[PlayAll]:
    count = count_workers(workers, cluster)
    if cluster:
        with closing(open_cluster(cluster, notify)) as executor:
            yield executor.map
    elif count == 1:
        yield map
    else:
        pool = ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _serve_parent)
        try:
            yield pool.map
        except BrokenExecutor as error:
            raise BadInput("A worker has died. The checkpoints are kept.") from error
        finally:
            pool.shutdown(cancel_futures=True)


def _serve_parent() -> None:
    """The parent answers Ctrl-C. If it is killed, nothing else would end a waiting worker."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = multiprocessing.parent_process()
    assert parent

    def end_with_it() -> None:
        parent.join()
        os._exit(1)

    threading.Thread(target=end_with_it, daemon=True).start()
