"""Decides when a tournament's seed is shown. Whoever knows the seed can rebuild every deal.

All code that prints or exports a tournament's seed, or the seed of a game, gets it from here.
"""

from cardhall.tournaments.scheduling.plan import Plan


def printed_seed(plan: Plan) -> int | None:
    """Returns the seed for the terminal, the app and `--json`, or None if they must not show it."""
    return None if plan.secret_seed else plan.seed


def exported_seed(plan: Plan, *, asked: bool) -> int | None:
    """Returns the seed for files that are handed out, which is None unless the user asked."""
    return plan.seed if asked else None
