"""Confines the process that calls it, as far as the system allows."""

import sys
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from cardhall.ai.workers.sandbox import landlock, system_calls
from cardhall.ai.workers.sandbox.guards import Guard

if TYPE_CHECKING:
    from py_landlock import Landlock

MAX_FILE_BYTES = 200_000_000


@dataclass(frozen=True)
class Confinement:
    """The limits that the kernel is to set, which are the same for every game of a bot."""

    guards: tuple[Guard, ...]
    readable: tuple[str, ...]
    """The paths of the installed software."""
    listable: tuple[str, ...]

    def confine_template(self, folder: str) -> None:
        """Confines a template before it imports the libraries that a bot has named.

        The processes that it forks inherit these limits, and can only narrow them. `folder` holds
        the files and the scratch folders of all of them.
        """
        _limit_resources()
        if Guard.NETWORK in self.guards:
            system_calls.refuse_ways_out()
        if Guard.FILES in self.guards:
            _prepared_rules(self)  # made once here, and inherited by every fork
            landlock.enforce(landlock.rules(self.readable, self.listable), ["/proc"], folder)

    def confine_seat(self, own_files: Iterable[str], scratch: str) -> None:
        """Confines a fork of the template to the files of one bot, and to its scratch folder."""
        if Guard.NETWORK in self.guards:
            system_calls.stay_in_process_group()
        if Guard.FILES in self.guards:
            # The rest of /proc would show Cardhall's command line, and so a --seed.
            landlock.enforce(_prepared_rules(self), [*own_files, "/proc/self"], scratch)


@cache
def _prepared_rules(confinement: Confinement) -> "Landlock":
    return landlock.rules(confinement.readable, confinement.listable)


def _limit_resources() -> None:
    if sys.platform != "linux":
        return
    import resource  # noqa: PLC0415 (Windows does not have it)

    with suppress(ValueError):  # the user's own limit is lower
        resource.setrlimit(resource.RLIMIT_FSIZE, (MAX_FILE_BYTES, MAX_FILE_BYTES))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    with suppress(OSError):
        # If the machine runs out of memory, the kernel is to end a bot and not the tournament.
        Path("/proc/self/oom_score_adj").write_text("1000")
    system_calls.drop_privileges()
