"""The thread on which the app writes its files, so that a slow disk stalls no screen.

Jobs run one at a time, in the order in which they were submitted. Python finishes them all before
it exits. Code that reads such a file calls `wait` first, and so never sees an older version.
"""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")
_THREAD_NAME = "background-writer"
_EXECUTOR = ThreadPoolExecutor(1, _THREAD_NAME)


def submit(job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> Future[T]:
    """Queues a job, and returns at once. The future holds whatever the job raises."""
    return _EXECUTOR.submit(job, *args, **kwargs)


async def run(job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Queues a job, and awaits its result. The job runs even if the caller is cancelled."""
    return await result_of(submit(job, *args, **kwargs))


async def result_of(job: Future[T]) -> T:
    """Awaits a job that was submitted earlier. The job runs even if the caller is cancelled."""
    return await asyncio.shield(asyncio.wrap_future(job))


def wait() -> None:
    """Blocks until every job submitted so far is done. Inside a job, it returns at once."""
    if not threading.current_thread().name.startswith(_THREAD_NAME):
        submit(lambda: None).result()
