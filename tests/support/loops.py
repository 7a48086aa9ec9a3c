"""Runs a coroutine as a test."""

import asyncio
from functools import wraps


def in_a_loop(test):
    @wraps(test)
    def run(*args, **kwargs):
        asyncio.run(test(*args, **kwargs))

    return run
