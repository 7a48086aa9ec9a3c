"""Starts the bots' worker processes from a warm template, instead of a new interpreter each time.

The workers are still real processes. Tests of how they start and end ask for `spawned_workers`.
"""

import multiprocessing
import os
import sys

if sys.platform == "linux":
    from multiprocessing.context import ForkServerContext, ForkServerProcess

    multiprocessing.set_forkserver_preload(["tests.support.warm_worker"])

    class _Process(ForkServerProcess):
        """A spawned process gets its parent's present environment, and so must a forked one."""

        def start(self):
            self._environment = dict(os.environ)
            super().start()

        def run(self):
            os.environ.clear()
            os.environ.update(self._environment)
            super().run()

    class _Forking(ForkServerContext):
        Process = _Process


def quickest_context():
    return _Forking() if sys.platform == "linux" else multiprocessing.get_context("spawn")
