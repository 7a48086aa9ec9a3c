"""Forks a template from the warm worker, instead of starting a new interpreter for it.

The bots are confined as usual, but their memory may hold a game. So the tests of cheating ask for
`spawned_workers`, which leaves this out.
"""

import os

from cardhall.ai.workers.sandbox import launching, template
from cardhall.ai.workers.sandbox.guards import available_guards


class _Fork:
    def __init__(self, orders):
        self.pid = os.fork()
        if not self.pid:
            os.setsid()
            os.dup2(orders, 0)
            os.closerange(3, 1024)
            template.serve()

    def poll(self):
        return os.waitid(os.P_PID, self.pid, os.WEXITED | os.WNOHANG | os.WNOWAIT)

    def kill(self):
        os.kill(self.pid, 9)

    def wait(self):
        os.waitid(os.P_PID, self.pid, os.WEXITED | os.WNOWAIT)


def install():
    start = launching._start
    available_guards()
    launching._start = lambda module, stdin, *others: (
        _Fork(stdin) if module == "template" else start(module, stdin, *others)
    )
