"""Runs a coroutine as a test."""

import asyncio
from functools import wraps


def in_a_loop(test):
    """From Python 3.12 on, tasks start eagerly. Textual does that in the app, but not in tests."""

    async def eagerly(coroutine):
        asyncio.get_running_loop().set_task_factory(getattr(asyncio, "eager_task_factory", None))
        await coroutine

    @wraps(test)
    def run(*args, **kwargs):
        asyncio.run(eagerly(test(*args, **kwargs)))

    return run
