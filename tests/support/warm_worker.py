"""Loads all that workers need, once, in the process from which the tests fork them."""

import gc
from importlib import import_module

from threadpoolctl import threadpool_limits

from cardhall.ai.games import TACTICS
from cardhall.ai.learning.files import shipped_network
from tests.support import forked_templates

for module in (
    "networkx",
    "numpy",
    "pytest",  # a new process imports its parent's main module
    "cardhall.ai.analysis.explain",
    "cardhall.ai.analysis.review",
    "cardhall.ai.toolkit",
    "cardhall.ai.workers.async_worker",
    "cardhall.ai.workers.inspection",
    "cardhall.tournaments.running.executors",
    "tests.support.processes",
):
    import_module(module)
threadpool_limits(1)
for game in TACTICS:
    for network in ("master", "grandmaster"):
        shipped_network(game, network)
forked_templates.install()
gc.freeze()
